import type { ReactNode } from 'react';
import type { Span } from '@shared/texts/find';
import { languageTable, type Language } from '@shared/language';
import { directionOf } from '@shared/text-direction';
import styles from './texts.module.css';

const contextWords = 12;

/** What stands between two marks, cut down to the words beside them. */
function near(text: string, isAfterMark: boolean, isBeforeMark: boolean): string {
  const words = text.split(' ');
  const [head, tail] = [isAfterMark ? contextWords : 0, isBeforeMark ? contextWords : 0];
  if (words.length <= head + tail + contextWords) return text;
  return [...words.slice(0, head), '…', ...words.slice(words.length - tail)].join(' ');
}

interface Props {
  text: string;
  spans: Span[];
  language: Language;
  as?: 'mark' | 'del' | 'ins';
}

/** Without a span, it shows the whole text. */
export function MarkedText({ text, spans, language, as: Mark = 'mark' }: Props): ReactNode {
  const rest = text.slice(spans.at(-1)?.[1]);
  return (
    <span lang={language} dir={directionOf(text, languageTable[language].direction)} className={styles.words}>
      {spans.flatMap(([start, end], index) => [
        near(text.slice(spans[index - 1]?.[1] ?? 0, start), index > 0, true),
        start < end && <Mark key={start}>{text.slice(start, end)}</Mark>,
      ])}
      {spans.length > 0 ? near(rest, true, false) : rest}
    </span>
  );
}
