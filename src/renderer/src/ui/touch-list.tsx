import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { selectClass } from './field';
import styles from './touch-list.module.css';

interface Props extends Omit<ComponentProps<'select'>, 'value' | 'onChange' | 'children'> {
  /** Shown until something is chosen. */
  prompt: string;
  value: string;
  options: string[];
  nameOf?: (option: string) => string;
  /** Lays the options out in rows of this many, after `skipped` empty places, so that all show at once. */
  grid?: { columns: number; skipped?: number };
  onChoose: (option: string) => void;
}

/** A list of days or times. A value that it would not offer, such as a day gone by, is listed all the same. */
export function TouchList({
  prompt,
  value,
  options,
  nameOf = String,
  grid,
  onChoose,
  ...select
}: Props): ReactNode {
  return (
    <select
      {...select}
      className={clsx(selectClass, styles.list, grid && styles.grid)}
      style={grid && { '--columns': grid.columns, '--first': (grid.skipped ?? 0) + 1 }}
      value={value}
      onChange={({ target }) => onChoose(target.value)}
      // The Escape that closes the list must not close a dialog too.
      onKeyDown={(event) =>
        event.key === 'Escape' && event.currentTarget.matches(':open') && event.stopPropagation()
      }
    >
      <option value="" hidden>
        {prompt}
      </option>
      {(value && !options.includes(value) ? [value, ...options] : options).map((option) => (
        <option key={option} value={option}>
          {nameOf(option)}
        </option>
      ))}
    </select>
  );
}
