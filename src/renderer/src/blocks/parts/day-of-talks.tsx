import { MapPin, Mic } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  datedInWords,
  dayInWords,
  nearDay,
  standingsAt,
  type AgendaDay,
  type Standing,
  type Talk,
  type WallTime,
} from '@shared/content/agenda';
import { useT, useWording } from '@/platform/language/translate';
import { unseenClass } from '@/ui/screen';
import { useWallTime } from '@/ui/wall-time';
import styles from './day-of-talks.module.css';
import { endTimeOf, hoursOf } from './talk-words';
import { Paragraphs } from './text';

function TalkRow({ talk, standing }: { talk: Talk; standing: Standing }): ReactNode {
  const wording = useWording();
  const { id, start, title, speaker, place, text } = talk;
  return (
    <li id={id} className={styles.talk} data-standing={standing} aria-current={standing === 'now' && 'time'}>
      <p aria-hidden className={styles.hours}>
        <b>{start}</b> {endTimeOf(talk)}
      </p>
      <div className={styles.words}>
        <h4>{title}</h4>
        <span className={unseenClass}>{hoursOf(talk, wording)}</span>
        {(speaker ?? place) && (
          <p className={styles.details}>
            {speaker && (
              <span>
                <Mic /> {speaker}
              </span>
            )}{' '}
            {place && (
              <span>
                <MapPin /> {place}
              </span>
            )}
          </p>
        )}
        {text && <Paragraphs text={text} />}
      </div>
      {standing !== 'later' && <p className={styles.mark}>{wording.t(`agenda.${standing}`)}</p>}
    </li>
  );
}

function NearDay({ day, now }: { day: string; now: WallTime }): ReactNode {
  const t = useT();
  const near = nearDay(day, now);
  return near && <span>{t(`agenda.${near}`)} </span>;
}

interface DayProps extends AgendaDay {
  /** The whole agenda, in which one talk is next. */
  among: Talk[];
  /** Paper has no clock: nothing is marked, and the day has its year. */
  isOnPaper?: boolean;
}

/** Pages and slides share it. */
export function DayOfTalks({ day, talks, among, isOnPaper }: DayProps): ReactNode {
  const { language } = useWording();
  const now = useWallTime();
  const standingOf = standingsAt(now, among);
  return (
    <div className={styles.day}>
      <h3>
        {!isOnPaper && <NearDay day={day} now={now} />}
        {(isOnPaper ? datedInWords : dayInWords)(day, language)}
      </h3>
      <ol>
        {talks.map((talk) => (
          <TalkRow key={talk.id} talk={talk} standing={isOnPaper ? 'later' : standingOf(talk)} />
        ))}
      </ol>
    </div>
  );
}
