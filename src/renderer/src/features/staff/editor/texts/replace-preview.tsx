import { useMemo, useState, type ReactNode } from 'react';
import { cutsWord, type Hit } from '@shared/texts/find';
import { planReplacing, replacementsOf, type Obstacle, type Replacement } from '@shared/texts/replace';
import { rewording, versionId, type Version } from '@shared/texts/versions';
import { languageTable, listInWords } from '@shared/language';
import { counted } from '@shared/wording/words';
import { useJob } from '@/platform/ipc/job';
import { Button } from '@/ui/button';
import { Checkbox, checkboxClass } from '@/ui/field';
import { Notice } from '@/ui/notice';
import { apply } from '../editing/changes';
import { useEdited } from '../editing/content';
import { inQuotes } from '../editing/wording';
import { MarkedText } from './marked-text';
import { ResultList } from './result-list';
import { askFor, useSearch } from './search-state';
import styles from './texts.module.css';

function obstacleText(obstacle: Obstacle): string {
  if (obstacle.code === 'too-long')
    return `it would have ${obstacle.length} characters, and ${obstacle.limit} is the most.`;
  if (obstacle.code === 'loses-placeholder')
    return `it would lose ${listInWords(obstacle.placeholders, 'en')}.`;
  if (obstacle.code === 'in-placeholder') return 'these words come from your brand. Change them under Brand.';
  if (obstacle.code === 'stale')
    return 'this translation is stale, so visitors do not see it. Correct it under To translate.';
  return 'it would be empty.';
}

function toggle(id: string): void {
  const leftOut = new Set(useSearch.getState().leftOut);
  if (!leftOut.delete(id)) leftOut.add(id);
  useSearch.setState({ leftOut });
}

function ChangeLine({ version, before, after }: Replacement): ReactNode {
  const { language } = version;
  const { label } = languageTable[language];
  const isTaken = useSearch(({ leftOut }) => !leftOut.has(versionId(version)));
  if (!after.ok) {
    return (
      <div className={styles.line}>
        <small>{label}</small>
        <MarkedText {...before} language={language} />
        <em className={styles.reason}>Skipped: {obstacleText(after.error)}</em>
      </div>
    );
  }
  return (
    <label className={styles.line}>
      <small className={checkboxClass}>
        <input type="checkbox" checked={isTaken} onChange={() => toggle(versionId(version))} />
        {label}
      </small>
      <MarkedText {...before} language={language} as={isTaken ? 'del' : 'mark'} />
      {isTaken && <MarkedText {...after.value} language={language} as="ins" />}
    </label>
  );
}

interface Props {
  versions: Version[];
  hits: Hit[];
  onDone: (count: number) => void;
}

export function ReplacePreview({ versions, hits, onDone }: Props): ReactNode {
  const { outline, translations } = useEdited();
  const { query, replacement, leftOut } = useSearch();
  const [sameMeaningOf, setSameMeaningOf] = useState<string>();
  const swap = JSON.stringify([query.words, replacement]);
  const isSameMeaning = sameMeaningOf === swap;
  const [isOnlySkipped, setOnlySkipped] = useState(false);
  const { isBusy, run } = useJob();
  const replacements = useMemo(() => replacementsOf(hits, query, replacement), [hits, query, replacement]);
  const { replacing, kept, doubtful } = useMemo(
    () => planReplacing(versions, replacements, leftOut, replacement),
    [versions, replacements, leftOut, replacement],
  );
  const possible = replacements.filter(({ after }) => after.ok).map(({ version }) => versionId(version));
  const skipped = replacements.filter(({ after }) => !after.ok);
  const cutting = replacements.filter(
    ({ version, before, after }) =>
      after.ok && !leftOut.has(versionId(version)) && cutsWord(before.text, before.spans),
  );
  const isMixed = skipped.length > 0 && possible.length > 0;
  const isAllTaken = replacing.length === possible.length;
  const isOff = isBusy || replacing.length === 0;

  async function replace(): Promise<void> {
    const wanted = [...replacing, ...kept, ...(isSameMeaning ? doubtful : [])];
    const label =
      replacement === ''
        ? `Remove ${inQuotes(query.words)}`
        : `Replace ${inQuotes(query.words)} with ${inQuotes(replacement)}`;
    if (await apply({ ...rewording(outline, translations, wanted).change, label })) onDone(replacing.length);
  }

  return (
    <>
      <div key={query.words} className={styles.body}>
        <div className={styles.count}>
          <p role="status">
            {counted(replacing.length, 'change')}
            {!isAllTaken && `, ${possible.length - replacing.length} left out`}
            {skipped.length > 0 && `, ${skipped.length} skipped`}
          </p>
          {isMixed && (
            <Checkbox
              label="Show only the skipped"
              checked={isOnlySkipped}
              onChange={({ target }) => setOnlySkipped(target.checked)}
            />
          )}
          {possible.length > 1 && (
            <Button
              look="quiet"
              onClick={() => useSearch.setState({ leftOut: new Set(isAllTaken ? possible : []) })}
            >
              {isAllTaken ? 'Untick all' : 'Tick all'}
            </Button>
          )}
        </div>
        {cutting.length > 0 && (
          <Notice
            kind="warning"
            action={
              <Button look="outline" onClick={() => askFor({ isWholeWords: true })}>
                Spare longer words
              </Button>
            }
          >
            {counted(cutting.length, 'change is', 'changes are')} inside a longer word.
          </Notice>
        )}
        <ResultList
          results={isMixed && isOnlySkipped ? skipped : replacements}
          versionOf={({ version }) => version}
        >
          {(each) => <ChangeLine key={each.version.language} {...each} />}
        </ResultList>
      </div>
      <div className={styles.foot}>
        {doubtful.length > 0 && (
          <div>
            <Checkbox
              label={`The meaning is the same: keep ${counted(doubtful.length, 'other translation')}`}
              checked={isSameMeaning}
              onChange={({ target }) => setSameMeaningOf(target.checked ? swap : undefined)}
            />
            <p>
              {isSameMeaning
                ? 'Visitors go on seeing them as they are.'
                : 'Otherwise they go stale, and visitors see the original until they are translated again.'}
            </p>
          </div>
        )}
        <Button aria-disabled={isOff} onClick={() => !isOff && run(replace)}>
          Make {counted(replacing.length, 'change')}
        </Button>
      </div>
    </>
  );
}
