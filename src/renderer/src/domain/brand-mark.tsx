import type { ReactNode } from 'react';
import { sampleName } from '@shared/settings/sample-address';
import { TypedText } from '@/ui/typed-text';
import { useSite } from './site';
import styles from './brand-mark.module.css';
import hidden from '@/ui/unseen.module.css';

/** A logo this much wider than it is high is taken to spell the name. */
const wordmarkRatio = 2.2;

/** The logo, `--logo-size` high. Without one, the name's initial, or the sample's watchtower (borj) with its lamp lit. */
export function BrandMark(): ReactNode {
  const logo = useSite((view) => view.logo);
  const name = useSite(({ settings }) => settings['brand.name']);
  if (logo) {
    const shape = { '--ratio': logo.ratio, '--crop': logo.crop };
    return <img src={logo.url} alt="" data-ink={logo.ink} className={styles.logo} style={shape} />;
  }
  if (name !== sampleName) {
    const initial = /[\p{L}\p{N}]/u.exec(name)?.[0];
    return <i aria-hidden data-initial={initial} className={styles.initial} />;
  }
  return (
    <svg viewBox="0 0 64 64" aria-hidden className={styles.symbol}>
      <path d="M32 3h5v8h6V3h10v17l-7 7 3 25-17 10V42l7-9-7-9Z" fill="var(--primary)" />
      <path d="M32 3h-5v8h-6V3H11v17l7 7-3 25 17 10V42l-7-9 7-9Z" fill="var(--primary-bright)" />
      <path d="m32 29 3 4-3 4-3-4Z" fill="var(--primary-bright)" />
    </svg>
  );
}

/** Goes beside the mark. Beside a wordmark it is only read out. */
export function BrandName({ as: Tag = 'span' }: { as?: 'span' | 'strong' }): ReactNode {
  const name = useSite(({ settings }) => settings['brand.name']);
  const isSpelt = useSite(({ logo }) => (logo?.ratio ?? 1) >= wordmarkRatio);
  return (
    <Tag className={isSpelt ? hidden.unseen : undefined}>
      <TypedText text={name} />
    </Tag>
  );
}
