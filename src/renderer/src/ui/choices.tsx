import { useId, type ReactNode } from 'react';
import styles from './choices.module.css';

export interface Choice<Value> {
  value: Value;
  label: string;
  hint: string;
}

interface Props<Value> {
  label: string;
  choices: readonly Choice<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

/** Radio buttons as cards, each with a line of explanation. */
export function Choices<Value extends string>({ label, choices, value, onChange }: Props<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className={styles.choices}>
      <legend>{label}</legend>
      {choices.map((choice) => (
        <label key={choice.value}>
          <input
            type="radio"
            name={name}
            checked={choice.value === value}
            onChange={() => onChange(choice.value)}
          />
          <b>{choice.label}</b>
          <span>{choice.hint}</span>
        </label>
      ))}
    </fieldset>
  );
}
