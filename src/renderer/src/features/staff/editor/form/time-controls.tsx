// Lists that a finger can use. A kiosk has no keyboard, and cannot use the system's own pop-ups.

import { useState, type ReactNode } from 'react';
import { dayInWords, endOf } from '@shared/content/agenda';
import { talkMinutes } from '@shared/content/parts';
import { localDay, timeOf } from '@shared/local-time';
import { TouchList } from '@/ui/touch-list';
import { setValues } from '../editing/changes';
import { textOf, type ControlProps } from './controls';
import styles from './time-controls.module.css';

const twoDigits = (count: number, step = 1, first = 0): string[] =>
  Array.from({ length: count }, (_, at) => String(first + at * step).padStart(2, '0'));

const monthsOffered = 18;

function monthsFrom(today: Date): string[] {
  return Array.from({ length: monthsOffered }, (_, ahead) =>
    localDay(new Date(today.getFullYear(), today.getMonth() + ahead, 1, 12)).slice(0, 7),
  );
}

function daysIn(month: string): string[] {
  const [year = 0, number = 0] = month.split('-').map(Number);
  return twoDigits(new Date(year, number, 0).getDate(), 1, 1).map((date) => `${month}-${date}`);
}

export function DayControl(props: ControlProps): ReactNode {
  const { id, part, field } = props;
  const day = textOf(props);
  const [months] = useState(() => monthsFrom(new Date()));
  const [leafedTo, leafTo] = useState<string>();
  // A show is in one month, so the calendar opens where the other talks are.
  const others = part.parent?.part.children[part.parent.slot.name] ?? [];
  const nearby = others.findLast(({ values }) => values[field.name])?.values[field.name] as
    string | undefined;
  const month = (day || (leafedTo ?? nearby ?? months[0] ?? '')).slice(0, 7);
  const choose = (chosen: string) => setValues(part, { [field.name]: chosen });

  function chooseMonth(chosen: string): void {
    leafTo(chosen);
    const sameDate = daysIn(chosen).findLast((each) => each.slice(8) <= day.slice(8));
    if (sameDate) choose(sameDate);
  }

  return (
    <div className={styles.lists}>
      <TouchList
        id={id}
        prompt="Choose"
        value={day}
        options={daysIn(month)}
        nameOf={(each) => dayInWords(each, 'en', { weekday: 'short', day: 'numeric' })}
        grid={{ columns: 7, skipped: (new Date(`${month}-01`).getUTCDay() + 6) % 7 }}
        onChoose={choose}
      />
      <TouchList
        aria-label="Month"
        prompt="Month"
        value={month}
        options={months}
        nameOf={(each) => dayInWords(`${each}-01`, 'en', { month: 'long', year: 'numeric' })}
        onChoose={chooseMonth}
      />
    </div>
  );
}

/** An hour alone is that hour sharp, so there is never half a time. */
export function TimeControl(props: ControlProps): ReactNode {
  const { id, part, field } = props;
  const [hour = '', minute = ''] = textOf(props).split(':');
  const choose = (time: string) => setValues(part, { [field.name]: time });
  return (
    <div className={styles.lists}>
      <TouchList
        id={id}
        prompt="Hour"
        value={hour}
        options={twoDigits(24)}
        grid={{ columns: 6 }}
        onChoose={(chosen) => choose(`${chosen}:${minute || '00'}`)}
      />
      :
      <TouchList
        aria-label="Minutes past the hour"
        prompt="Minutes"
        value={minute}
        options={twoDigits(12, 5)}
        grid={{ columns: 6 }}
        disabled={!hour}
        onChoose={(chosen) => choose(`${hour}:${chosen}`)}
      />
    </div>
  );
}

/** By five minutes up to an hour, by quarters up to two, and then by halves. */
const lengths = Array.from({ length: talkMinutes.most / 5 }, (_, at) => (at + 1) * 5)
  .filter((minutes) => minutes % (minutes <= 60 ? 5 : minutes <= 120 ? 15 : 30) === 0)
  .map(String);

function lengthInWords(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours > 0 && `${hours} h`, rest > 0 && `${rest} min`].filter(Boolean).join(' ');
}

/** Each length names its end, so a talk can be given by either, and can never end before it starts. */
export function LengthControl(props: ControlProps): ReactNode {
  const { id, part, field } = props;
  const { day, start } = part.values as { day?: string; start?: string };

  function nameOf(option: string): string {
    const length = Number(option);
    const end = day && start && timeOf(endOf({ day, start, length }));
    return lengthInWords(length) + (end ? `, until ${end}` : '');
  }

  return (
    <TouchList
      id={id}
      prompt="Choose"
      value={textOf(props)}
      options={lengths}
      nameOf={nameOf}
      onChoose={(chosen) => setValues(part, { [field.name]: Number(chosen) })}
    />
  );
}
