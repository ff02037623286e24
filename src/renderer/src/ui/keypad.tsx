import { Delete } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './keypad.module.css';

interface Props {
  value: string;
  onChange: (value: string) => void;
}

/** Digits by touch. Its keys take no focus, so a real keyboard goes on typing into the field. */
export function Keypad({ value, onChange }: Props): ReactNode {
  return (
    <div
      role="group"
      aria-label="Keypad"
      className={styles.keypad}
      onMouseDown={(event) => event.preventDefault()}
    >
      {['1', '2', '3', '4', '5', '6', '7', '8', '9', '0'].map((digit) => (
        <button key={digit} type="button" tabIndex={-1} onClick={() => onChange(value + digit)}>
          {digit}
        </button>
      ))}
      <button type="button" tabIndex={-1} aria-label="Delete" onClick={() => onChange(value.slice(0, -1))}>
        <Delete />
      </button>
    </div>
  );
}
