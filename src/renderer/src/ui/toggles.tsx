import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import styles from './toggles.module.css';

export function Toggle({
  isOn,
  className,
  ...rest
}: ComponentProps<'button'> & { isOn: boolean }): ReactNode {
  return <button type="button" aria-pressed={isOn} className={clsx(styles.toggle, className)} {...rest} />;
}

interface Props<Value> {
  label: string;
  options: readonly { value: Value; label: ReactNode }[];
  value?: string;
  /** Also called for the option that is chosen already, so that a second tap can clear it. */
  onPress: (value: Value) => void;
}

export function Segmented<Value extends string>({ label, options, value, onPress }: Props<Value>): ReactNode {
  return (
    <div role="group" aria-label={label} className={styles.segmented}>
      {options.map((option) => (
        <Toggle key={option.value} isOn={option.value === value} onClick={() => onPress(option.value)}>
          {option.label}
        </Toggle>
      ))}
    </div>
  );
}
