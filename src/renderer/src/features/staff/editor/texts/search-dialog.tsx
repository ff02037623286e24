import { Replace, Search, SearchX, X } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { finderOf, type Hit } from '@shared/texts/find';
import { textLimits } from '@shared/content/parts';
import { textId, versionId, versionsOf } from '@shared/texts/versions';
import { languageTable } from '@shared/language';
import { counted } from '@shared/wording/words';
import { useSite } from '@/domain/site';
import { Badge } from '@/ui/badge';
import { Button, IconButton } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Checkbox, TextField } from '@/ui/field';
import { Notice } from '@/ui/notice';
import { EmptyState } from '@/ui/screen';
import { Segmented } from '@/ui/toggles';
import { useEdited } from '../editing/content';
import { goToPartIn } from '../editing/place';
import { MarkedText } from './marked-text';
import { ReplacePreview } from './replace-preview';
import { ResultList } from './result-list';
import { askFor, closeSearch, searchIn, useSearch } from './search-state';
import styles from './texts.module.css';

function scrollTo(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: 'center' });
}

const selectAll = (box: HTMLInputElement | null) => box?.select();

function HitLine({ hit }: { hit: Hit }): ReactNode {
  const { part, field, language, shown, spans, state } = hit;
  const isVisited = useSearch(({ visitedId }) => visitedId === versionId(hit));

  function open(): void {
    useSearch.setState({ isOpen: false, visitedId: versionId(hit) });
    goToPartIn(language, part, field.name);
  }

  return (
    <button
      type="button"
      ref={isVisited ? scrollTo : undefined}
      aria-current={isVisited}
      className={styles.line}
      onClick={open}
    >
      <small>
        {languageTable[language].label} {state === 'stale' && <Badge look="orange">Stale</Badge>}
      </small>
      <MarkedText text={shown} spans={spans} language={language} />
    </button>
  );
}

function QueryForm(): ReactNode {
  const { languages } = useEdited();
  const { query, language, isReplacing, replacement } = useSearch();
  const options = [
    { value: 'all' as const, label: 'All languages' },
    ...languages.map((value) => ({ value, label: languageTable[value].label })),
  ];
  return (
    <div className={styles.form}>
      <div className={styles.boxes}>
        <TextField
          label="Find"
          ref={selectAll}
          autoFocus
          enterKeyHint="done"
          maxLength={textLimits.text}
          value={query.words}
          onChange={({ target }) => askFor({ words: target.value })}
        />
        {isReplacing && (
          <TextField
            label="Replace with"
            autoFocus={replacement === '' && query.words !== ''}
            enterKeyHint="done"
            maxLength={textLimits.text}
            value={replacement}
            onChange={({ target }) => useSearch.setState({ replacement: target.value })}
          />
        )}
        <Button look="outline" onClick={() => useSearch.setState({ isReplacing: !isReplacing })}>
          {isReplacing ? <Search /> : <Replace />}
          {isReplacing ? 'Only find' : 'Replace…'}
        </Button>
        <IconButton label="Close" onClick={closeSearch}>
          <X />
        </IconButton>
      </div>
      <div className={styles.options}>
        {languages.length > 1 && (
          <Segmented
            label="Search in"
            options={options}
            value={language ?? 'all'}
            onPress={(value) => searchIn(value === 'all' ? undefined : value)}
          />
        )}
        <Checkbox
          label="Match case and accents"
          checked={query.isExact === true}
          onChange={({ target }) => askFor({ isExact: target.checked })}
        />
        <Checkbox
          label="Whole words"
          checked={query.isWholeWords === true}
          onChange={({ target }) => askFor({ isWholeWords: target.checked })}
        />
      </div>
    </div>
  );
}

function Found({ hits, words }: { hits: Hit[]; words: string }): ReactNode {
  if (words.trim() === '') {
    return (
      <EmptyState icon={Search} title="Search every text">
        <p>Pages, menus, lists, the form and the bundled PDFs, hidden or not.</p>
      </EmptyState>
    );
  }
  if (hits.length === 0) {
    return (
      <EmptyState icon={SearchX} title="No text has these words">
        <p>Try fewer words, or another language. Tours and your own PDFs are not searched.</p>
      </EmptyState>
    );
  }
  return (
    <>
      <p role="status">Found in {counted(new Set(hits.map(textId)).size, 'text')}</p>
      <ResultList results={hits} versionOf={(hit) => hit}>
        {(hit) => <HitLine key={hit.language} hit={hit} />}
      </ResultList>
    </>
  );
}

export function SearchDialog(): ReactNode {
  const { outline, translations, languages } = useEdited();
  const settings = useSite((view) => view.settings);
  const { query, language: chosen, isReplacing } = useSearch();
  const language = languages.find((each) => each === chosen);
  const versions = useMemo(() => versionsOf(outline, translations), [outline, translations]);
  const find = useMemo(() => finderOf(versions, settings), [versions, settings]);
  // A language that is switched off has no box to open, but its translations must follow a replacement.
  const hits = useMemo(
    () =>
      find(query).filter((hit) =>
        language ? hit.language === language : isReplacing || languages.includes(hit.language),
      ),
    [find, query, language, languages, isReplacing],
  );
  const [done, setDone] = useState<{ query: typeof query; count: number }>();

  function finishReplacing(count: number): void {
    setDone({ query, count });
    useSearch.setState({ isReplacing: false, leftOut: new Set() });
  }

  const isDone = done?.query === query && !isReplacing;
  return (
    <Dialog label="Search the texts" onClose={closeSearch} className={styles.search}>
      <QueryForm />
      {isReplacing && hits.length > 0 ? (
        <ReplacePreview versions={versions} hits={hits} onDone={finishReplacing} />
      ) : (
        <div key={`${query.words} ${language}`} className={styles.body}>
          {isDone && (
            <Notice kind="success">
              Made {counted(done.count, 'change')}. One Undo takes back all of them.
            </Notice>
          )}
          {(!isDone || hits.length > 0) && <Found hits={hits} words={query.words} />}
        </div>
      )}
    </Dialog>
  );
}
