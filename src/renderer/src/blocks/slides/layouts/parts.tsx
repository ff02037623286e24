import { clsx } from 'clsx';
import { Check, Pointer } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { Content, ContentOf, Entry, Heading } from '@shared/tours/slide';
import { useT } from '@/platform/language/translate';
import { Icon } from '@/ui/icon';
import { Art } from '../../art/art';
import { CompanyMark } from '../../parts/company-mark';
import { Points } from '../../parts/text';
import styles from './parts.module.css';

/** How a video plays on the slide on show. It is held while the audience's screen is blank. */
export type Playback = 'heard' | 'silent' | 'held';

export interface LayoutProps<Layout extends Content['layout']> {
  heading: Heading;
  content: ContentOf<Layout>;
  choice: string | undefined;
  onChoose: (nodeId: string) => void;
  isOnPaper: boolean;
  playback: Playback | undefined;
  /** For a layout that is not done when it has rendered. */
  onDrawing: (isDrawing: boolean) => void;
}

export function Header({ heading: { eyebrow, title, intro } }: { heading: Heading }): ReactNode {
  return (
    <header className={styles.header}>
      {eyebrow && <p className={styles.eyebrow}>{eyebrow}</p>}
      {title && <h2>{title}</h2>}
      {intro && <p className={styles.intro}>{intro}</p>}
    </header>
  );
}

export const Picture = memo(function Picture({ art }: { art: string }): ReactNode {
  return (
    <div className={styles.picture}>
      <Art name={art} />
    </div>
  );
});

interface FrameProps {
  heading: Heading;
  children: ReactNode;
}

/** The heading across the top, and the rest under it. */
export function Stacked({ heading, children }: FrameProps): ReactNode {
  return (
    <div className={styles.stacked}>
      <Header heading={heading} />
      {children}
    </div>
  );
}

/** The heading over a picture, and the rest beside them. */
export function Beside({ heading, art, children }: FrameProps & { art: string }): ReactNode {
  return (
    <div className={styles.beside}>
      <div className={styles.side}>
        <Header heading={heading} />
        <Picture art={art} />
      </div>
      {children}
    </div>
  );
}

export function Sample({ of }: { of?: { sample: boolean } }): ReactNode {
  const t = useT();
  return of?.sample && <span className={styles.sample}>{t('blocks.sample')}</span>;
}

/** An entry's logo or icon, or else a tick. */
export function Emblem({ entry: { company, icon } }: { entry: Pick<Entry, 'company' | 'icon'> }): ReactNode {
  if (company) return <CompanyMark company={company} />;
  return (
    <span className={clsx(styles.emblem, !icon && styles.tick)}>
      {icon ? <Icon name={icon} /> : <Check />}
    </span>
  );
}

export function EntryName({ entry: { label, title, company } }: { entry: Entry }): ReactNode {
  const t = useT();
  if (!title) return null;
  return (
    <div className={styles.name}>
      {label && (
        <p className={styles.label}>
          {company?.partnership ? t(`blocks.directory.level.${company.partnership}`) : label}{' '}
          <Sample of={company} />
        </p>
      )}
      <h3>{title}</h3>
      {!label && <Sample of={company} />}
    </div>
  );
}

export function EntryText({ entry: { title, text, points, price, unit } }: { entry: Entry }): ReactNode {
  return (
    <>
      {price && (
        <p className={styles.price}>
          <strong>{price}</strong> {unit}
        </p>
      )}
      {text && <p className={title ? styles.text : styles.alone}>{text}</p>}
      <Points points={points} />
    </>
  );
}

export function EntryWords({ entry }: { entry: Entry }): ReactNode {
  return (
    <div className={styles.words}>
      <EntryName entry={entry} />
      <EntryText entry={entry} />
    </div>
  );
}

export function TouchHint({ children }: { children: string }): ReactNode {
  return (
    <p className={styles.hint}>
      <Pointer />
      {children}
    </p>
  );
}
