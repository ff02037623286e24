import { Eye } from 'lucide-react';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { passphrase } from '@shared/desk/export-options';
import { TextField } from './field';
import styles from './passphrase-field.module.css';
import { Toggle } from './toggles';

interface Props extends Omit<ComponentProps<typeof TextField>, 'onChange'> {
  value: string;
  onChange: (value: string) => void;
  onShown?: (isShown: boolean) => void;
}

export function PassphraseField({ onChange, onShown, ...field }: Props): ReactNode {
  const [isShown, setShown] = useState(false);
  return (
    <div className={styles.passphrase}>
      <TextField
        type={isShown ? 'text' : 'password'}
        autoCapitalize="none"
        enterKeyHint="done"
        maxLength={passphrase.maxLength ?? undefined}
        onChange={({ target }) => onChange(target.value)}
        {...field}
      />
      <Toggle
        isOn={isShown}
        // The field keeps the focus, and so the keyboard stays.
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => {
          setShown(!isShown);
          onShown?.(!isShown);
        }}
      >
        <Eye />
        Show
      </Toggle>
    </div>
  );
}
