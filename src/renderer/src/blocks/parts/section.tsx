import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import type { Section as SectionContent } from '@shared/content/blocks';
import { Actions } from './actions';
import styles from './section.module.css';
import { Paragraphs } from './text';

export function Eyebrow({ text }: { text?: string }): ReactNode {
  return text && <p className={styles.eyebrow}>{text}</p>;
}

/** A French question turns its verb round, as in "peut-il", and a heading must not break there. */
const invertedVerb = /(\p{L}{1,14}(?:-t)?-(?:ils?|elles?|nous|vous)\b)/u;

const withWholeVerbs = (title: string): ReactNode[] =>
  title.split(invertedVerb).map((piece, index) =>
    index % 2 === 0 ? (
      piece
    ) : (
      <span key={index} className={styles.unbroken}>
        {piece}
      </span>
    ),
  );

export function Heading({ block: { eyebrow, title, intro } }: { block: SectionContent }): ReactNode {
  if (!eyebrow && !title && !intro) return null;
  return (
    <header className={styles.heading}>
      <Eyebrow text={eyebrow} />
      {title && <h2>{withWholeVerbs(title)}</h2>}
      {intro && <Paragraphs text={intro} />}
    </header>
  );
}

interface Props {
  block: SectionContent;
  className?: string;
  children?: ReactNode;
}

/** A full-width band in the block's tone, with its content held to the page's width. */
export function Band({ block, className, children }: Props): ReactNode {
  return (
    <section id={block.id} data-tone={block.tone ?? 'dark'} className={clsx(styles.band, className)}>
      {children}
    </section>
  );
}

/** A band with the block's heading and actions. `beside` puts the heading in a column of its own. */
export function Section({ block, beside, className, children }: Props & { beside?: boolean }): ReactNode {
  return (
    <Band block={block} className={clsx(beside && styles.beside, className)}>
      <Heading block={block} />
      <div className={styles.body}>
        {children}
        <Actions links={block.actions} />
      </div>
    </Band>
  );
}

/** The most columns, up to `max`, that leave the fewest holes in the last row. A wide list keeps three or more. */
function evenColumns(count: number, max: number): number {
  if (count <= max) return count;
  const holesWith = (columns: number) => (columns - (count % columns)) % columns;
  let best = max;
  for (let columns = max - 1; columns >= (max > 3 ? 3 : 2); columns--) {
    if (holesWith(columns) < holesWith(best)) best = columns;
  }
  return best;
}

/** Sets `--wide` and `--medium`: how many columns a list of this length takes on such a page. */
export function columnsFor(count: number, wide: number, medium = 3): CSSProperties {
  return { '--wide': evenColumns(count, wide), '--medium': evenColumns(count, medium) };
}
