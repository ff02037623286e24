import { useId, type ReactNode } from 'react';
import {
  originalLanguage,
  placeholdersIn,
  translationOf,
  type PlacedText,
  type TranslatedText,
} from '@shared/content/translation';
import { languageTable, type Language } from '@shared/language';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { apply, revertBox, setValues, useTyped, type Box } from '../editing/changes';
import { useEdited } from '../editing/content';
import { TextControl } from './controls';
import { FieldFrame } from './field-frame';
import styles from './translations.module.css';
import { fieldLabel } from '../editing/wording';

function Quoted({
  caption,
  language,
  text,
}: {
  caption: string;
  language: Language;
  text: string;
}): ReactNode {
  return (
    <dl className={styles.quoted}>
      <dt>{caption}</dt>
      <dd lang={language} dir={language === 'en' ? 'auto' : languageTable[language].direction}>
        {text}
      </dd>
    </dl>
  );
}

export function Original({ part, field }: PlacedText): ReactNode {
  const language = originalLanguage(part, field.name);
  const text = part.values[field.name] as string;
  return <Quoted caption={languageTable[language].label} language={language} text={text} />;
}

/** It is saved all the same, since a sentence may do without the brand's name. */
function placeholderDoubt(original: string, text: string): string | undefined {
  const [wanted, found] = [placeholdersIn(original), placeholdersIn(text)];
  const lost = wanted.filter((each) => !found.includes(each)).join(' or ');
  if (!lost) return undefined;
  return `Unlike the original, this has no ${lost}${lost.includes('{word}') ? ', so no words take turns' : ''}.`;
}

/** The one-tap ways to settle a text that is missing or stale. */
function Remedies({ box, translated }: { box: Box; translated: TranslatedText }): ReactNode {
  const { part, field, language } = box;
  const { state, text, shipped } = translated;
  const { label } = languageTable[originalLanguage(part, field.name)];
  const settleOn = (words: string) => setValues(part, { [field.name]: words }, language);
  const standIn = shipped ? 'Vitrine’s translation' : `the ${label}`;
  return (
    <>
      <p>
        {state === 'stale' && `The ${label} has changed. `}Visitors see {standIn} for now.
      </p>
      {shipped && <Quoted caption="Vitrine’s" language={language} text={shipped} />}
      {text && (
        <Button look="outline" onClick={() => settleOn(text)}>
          Still right
        </Button>
      )}
      <Button
        look="outline"
        onClick={() => (shipped ? revertBox(box) : settleOn(part.values[field.name] as string))}
      >
        {shipped ? 'Use the new' : `Same as ${label}`}
      </Button>
    </>
  );
}

const stateNames = { stale: 'Stale', missing: 'Missing' };

/** A stale translation stays in its box, to be put right. `isListed` is for a list that shows the original itself. */
export function TranslationField({ isListed, ...box }: Box & { isListed?: boolean }): ReactNode {
  const id = useId();
  const { part, field, language } = box;
  const translated = translationOf(part, field, useEdited().translations[language]);
  const { state, text = '', isOwn } = translated;
  const original = part.values[field.name] as string;
  const typed = useTyped(box).text;
  const isCurrent = state === 'current';
  const doubt = isCurrent && placeholderDoubt(original, text);
  const promote = () => void apply({ type: 'promote', id: part.id, field: field.name, language });

  const below = (
    <div className={styles.below}>
      {!isCurrent && !typed && <Remedies box={box} translated={translated} />}
      {isCurrent && typed === '' && field.isOptional && (
        <p>To remove this from every language, empty the original.</p>
      )}
      {doubt && <p role="status">{doubt}</p>}
      {isCurrent && isOwn && !isListed && text !== original && (
        <Button look="quiet" onClick={promote}>
          Make it the original
        </Button>
      )}
    </div>
  );
  return (
    <FieldFrame
      id={id}
      box={box}
      label={isListed ? languageTable[language].label : fieldLabel(field.name)}
      isEdited={isOwn}
      note={!isCurrent && <Badge look="orange">{stateNames[state]}</Badge>}
      above={!isListed && <Original part={part} field={field} />}
      below={below}
    >
      <TextControl id={id} {...box} translation={text} />
    </FieldFrame>
  );
}
