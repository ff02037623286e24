import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { buttonClass, type ButtonLook } from './button';
import styles from './file-button.module.css';

interface Props extends Omit<ComponentProps<'input'>, 'type' | 'onChange'> {
  look?: ButtonLook;
  onFiles: (files: File[]) => void;
}

/** A file input that looks like a button. `children` and `className` are the button's, and the rest the input's. */
export function FileButton({ look = 'outline', className, children, onFiles, ...input }: Props): ReactNode {
  return (
    <label className={clsx(buttonClass(look), styles.button, className)}>
      {children}
      <input
        {...input}
        type="file"
        title=""
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Otherwise choosing the same file again would be no change.
          target.value = '';
          onFiles(files);
        }}
      />
    </label>
  );
}
