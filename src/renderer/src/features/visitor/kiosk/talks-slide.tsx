import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Billed } from '@shared/content/agenda';
import { withoutIsolates } from '@shared/text-direction';
import { whenBilled } from '@/blocks/parts/talk-words';
import { useWording } from '@/platform/language/translate';
import shared from './attract-slide.module.css';
import type { SlideOf } from './attract-slides';
import styles from './talks-slide.module.css';

function Bill({ billed, now, isLeading }: { billed: Billed; now: string; isLeading?: boolean }): ReactNode {
  const wording = useWording();
  const { talk, standing } = billed;
  const Title = isLeading ? 'h1' : 'h2';
  return (
    <div
      data-tone={isLeading ? 'bright' : 'raised'}
      className={clsx(styles.bill, isLeading && styles.leading)}
    >
      <p className={styles.when}>
        <strong>{wording.t(`agenda.${standing}`)}</strong> {whenBilled(billed, now, wording)}
      </p>
      <Title style={{ '--letters': withoutIsolates(talk.title).length }}>{talk.title}</Title>
      <p className={styles.details}>
        {talk.speaker && <bdi>{talk.speaker}</bdi>}{' '}
        {talk.place && <bdi className={styles.place}>{talk.place}</bdi>}
      </p>
    </div>
  );
}

/** What is on leads. With nothing on, what is next does. */
export function TalksSlide({ link, now, billed }: SlideOf<'talks'>): ReactNode {
  return (
    <div className={clsx(shared.slide, styles.talks)} style={{ '--others': Math.max(1, billed.length - 1) }}>
      <p className={shared.label}>{link.label}</p>
      {billed.map((each, place) => (
        <Bill key={each.talk.id} billed={each} now={now} isLeading={place === 0} />
      ))}
    </div>
  );
}
