import { useState, type ReactNode, type SubmitEvent } from 'react';
import { fillBrand } from '@shared/brand/fill-brand';
import type { Claim, Mention, Standing } from '@shared/claims/claims';
import { hiddenWith, hiding, neutralWords, rewording, wordingsOf } from '@shared/claims/answers';
import { checkText, isText } from '@shared/content/form';
import { lineage } from '@shared/content/part';
import { languages, languageTable } from '@shared/language';
import { counted } from '@shared/wording/words';
import { useSite } from '@/domain/site';
import { Button } from '@/ui/button';
import { TextArea } from '@/ui/field';
import { once } from '@/ui/repeated-clicks';
import { Actions } from '@/ui/screen';
import { apply } from '../editing/changes';
import { useEdited } from '../editing/content';
import { goToPartIn } from '../editing/place';
import { faultText, inSentence, quoted, titleOf, whereIs } from '../editing/wording';
import styles from './claims.module.css';
import type { Left } from './claims-left';
import { useTypedAnswer } from './typed-answer';
import { answer } from './wording';

/** The same words in several places, such as a button on many pages, are read and changed as one. */
interface Props {
  claim: Claim;
  alike: [Mention, ...Mention[]];
  left: Left;
}

/** With the words that make the claim picked out. */
function Words({ claim: { words = [] }, text }: { claim: Claim; text: string }): ReactNode {
  const settings = useSite((view) => view.settings);
  const patterns = words
    .toSorted((a, b) => b.length - a.length)
    .map((phrase) => phrase.replaceAll('.', '\\.').replaceAll(' ', '[ -]'));
  const filled = fillBrand(text, settings);
  const pieces = patterns.length > 0 ? filled.split(new RegExp(`(${patterns.join('|')})`, 'i')) : [filled];
  return pieces.map((piece, at) => (at % 2 === 1 ? <mark key={at}>{piece}</mark> : piece));
}

const formOf = ({ part, field }: Mention) => `${part.id} ${field}`;

function WordsForm({ claim, alike, left, onDone }: Props & { onDone: () => void }): ReactNode {
  const [first] = alike;
  const chosen = useEdited().language;
  const draft = useTypedAnswer(claim, formOf(first));
  const wordings = draft.rows?.[0] ?? wordingsOf(first, left.shipped);
  const field = first.part.fields.find(({ name }) => name === first.field);
  const offered = languages.filter(
    (language) => language in wordings && (language === 'en' || left.languages.includes(language)),
  );
  function faultIn(text = ''): string | undefined {
    const checked = field && checkText({ ...field, isOptional: false }, text);
    return checked?.ok === false ? faultText(checked.error) : undefined;
  }

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (offered.some((language) => faultIn(wordings[language]))) return;
    // A language that is switched off was not looked at, and so turns stale like any translation.
    const read = Object.fromEntries(offered.map((language) => [language, wordings[language]]));
    const change = rewording(alike.map((mention) => ({ ...mention, wordings: read })));
    if (await draft.save([wordings], change)) onDone();
  }

  function cancel(): void {
    draft.discard();
    onDone();
  }

  return (
    <form className={styles.form} onSubmit={(event) => void save(event)}>
      <div className={styles.boxes}>
        {offered.map((language) => (
          <TextArea
            key={language}
            label={languageTable[language].label}
            lang={language}
            autoFocus={language === (offered.includes(chosen) ? chosen : offered[0])}
            value={wordings[language]}
            error={faultIn(wordings[language])}
            onChange={({ target }) => draft.type([{ ...wordings, [language]: target.value }])}
          />
        ))}
      </div>
      <Actions>
        <Button type="submit">Save</Button>
        <Button look="quiet" onClick={cancel}>
          Cancel
        </Button>
      </Actions>
    </form>
  );
}

function whereAre(alike: Props['alike']): string {
  const [{ part }] = alike;
  if (alike.length === 1)
    return whereIs(part.parent?.slot.name === 'cells' ? part.parent.part.parent?.part : part);
  const tops = alike.flatMap((mention) => lineage(mention.part).at(-2) ?? []);
  return inSentence([...new Set(tops)].map((top) => titleOf(top)));
}

function PlaceRow({ isChanging, ...props }: Props & { isChanging: boolean }): ReactNode {
  const { claim, alike, left } = props;
  const [mention] = alike;
  const { part, field, says } = mention;
  const chosen = useEdited().language;
  const settings = useSite((view) => view.settings);
  const { rows } = useTypedAnswer(claim, formOf(mention));
  const [isEditing, setEditing] = useState(rows !== undefined);
  const language = [chosen, ...languages].find((each) => each in says) ?? chosen;
  const text = says[language] ?? '';
  const holder = hiddenWith(mention);
  const isInWords = part.fields.some((each) => each.name === field && isText(each));
  const direction = { lang: language, dir: 'auto' };

  return (
    <li>
      <div className={styles.place}>
        <small>
          {whereAre(alike)}
          {language !== chosen && `, in ${languageTable[language].label}`}
        </small>
        <p {...direction}>
          <Words claim={claim} text={text} />
        </p>
        {holder && holder !== part && <small>Hide takes all of {quoted(holder)}.</small>}
        {!holder && (
          <small>
            Hide leaves:{' '}
            <bdi lang={language}>
              {fillBrand(neutralWords(claim, mention, text, language, left.shipped), settings)}
            </bdi>
          </small>
        )}
      </div>
      <div className={styles.tools}>
        {isChanging && isInWords && (
          <Button look="outline" aria-expanded={isEditing} onClick={() => setEditing(!isEditing)}>
            Reword
          </Button>
        )}
        {isChanging && (
          <Button
            look="outline"
            onClick={once(() =>
              apply(answer('Hide', claim, hiding([{ claim, mentions: alike }], left.shipped))),
            )}
          >
            Hide here
          </Button>
        )}
        <Button look="quiet" onClick={() => goToPartIn(language, part, field)}>
          Go to it
        </Button>
      </div>
      {isChanging && isEditing && <WordsForm {...props} onDone={() => setEditing(false)} />}
    </li>
  );
}

interface ListProps {
  standing: Standing;
  left: Left;
  isChanging: boolean;
}

/** Everywhere that a claim is made, with its words there and what hiding it would leave. */
export function Places({ standing: { claim, mentions }, left, isChanging }: ListProps): ReactNode {
  if (mentions.length === 0) return null;
  const groups = Map.groupBy(mentions, ({ part, field, says }) =>
    field === 'label' ? JSON.stringify(says) : `${part.id} ${field}`,
  );
  return (
    <>
      <h3 className={styles.count}>Said in {counted(mentions.length, 'place')}</h3>
      <ul className={styles.places}>
        {[...groups].map(
          ([key, [first, ...rest]]) =>
            first && (
              <PlaceRow
                key={key}
                claim={claim}
                alike={[first, ...rest]}
                left={left}
                isChanging={isChanging}
              />
            ),
        )}
      </ul>
    </>
  );
}
