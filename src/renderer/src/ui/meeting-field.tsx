import { History, X } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import {
  daysFrom,
  isWholeMeeting,
  meetingInWords,
  meetingWith,
  partsOf,
  type MeetingParts,
} from '@shared/leads/meeting';
import { IconButton } from './button';
import styles from './meeting-field.module.css';
import { Toggle } from './toggles';
import { TouchList } from './touch-list';

const daysOffered = 180;

/** Each quarter of an hour from 07:00 to 20:45. */
const times = Array.from({ length: 56 }, (_time, quarter) =>
  new Date((7 * 60 + quarter * 15) * 60_000).toISOString().slice(11, 16),
);

const dayName = (day: string) =>
  meetingInWords(day, 'en-GB', { weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' });

interface Props {
  /** A timestamp, half of one, or empty. */
  value: string;
  error?: string;
  onChange: (meeting: string) => void;
  /** Buttons to stand at its end. */
  children?: ReactNode;
}

/** A day and a time in three taps. It has no typing, and none of the system's pop-ups, which a kiosk cannot use. */
export function MeetingField({ value, error, onChange, children }: Props): ReactNode {
  const errorId = useId();
  const parts = partsOf(value);
  // A form may stay open past midnight, so each touch reads the clock again.
  const [now, setNow] = useState(() => new Date());
  const days = daysFrom(now, daysOffered);
  const isPast = isWholeMeeting(value) && new Date(value) < now;

  function choose(changes: Partial<MeetingParts>): void {
    setNow(new Date());
    onChange(meetingWith(value, changes));
  }

  function select(
    part: keyof MeetingParts,
    prompt: string,
    offered: string[],
    nameOf: (option: string) => string,
  ) {
    const chosen = parts[part];
    const isMissing = error !== undefined && (!chosen || Boolean(parts.day && parts.time));
    return (
      <TouchList
        aria-label={`Meeting ${part}`}
        aria-invalid={isMissing}
        aria-describedby={isMissing ? errorId : undefined}
        data-part={part}
        prompt={prompt}
        value={chosen}
        options={offered}
        nameOf={nameOf}
        // Two hours to a row.
        grid={part === 'time' ? { columns: 8 } : undefined}
        onChoose={(option) => choose({ [part]: option })}
      />
    );
  }

  return (
    <div
      role="group"
      aria-label="Day and time"
      className={styles.meeting}
      onPointerDown={() => setNow(new Date())}
    >
      {['Today', 'Tomorrow'].map((name, ahead) => (
        <Toggle
          key={name}
          isOn={parts.day === days[ahead]}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => choose({ day: days[ahead] })}
        >
          {name}
        </Toggle>
      ))}
      <div className={styles.lists}>
        {select('day', 'Another day', days, dayName)}
        {select('time', 'Time', times, String)}
        <IconButton label="Remove the meeting" aria-disabled={!value} onClick={() => onChange('')}>
          <X />
        </IconButton>
      </div>
      {children}
      {error && (
        <p id={errorId} role="alert" className={styles.error}>
          {error}
        </p>
      )}
      {isPast && (
        <p role="status">
          <History />
          This time has already passed.
        </p>
      )}
    </div>
  );
}
