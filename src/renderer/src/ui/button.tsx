import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import styles from './button.module.css';

export type ButtonLook = 'primary' | 'outline' | 'quiet' | 'danger';

/** For a link that looks like a button. */
export function buttonClass(look: ButtonLook): string {
  return clsx(styles.button, styles[look]);
}

type Props = ComponentProps<'button'> & { look?: ButtonLook };

/** With `aria-disabled` it does nothing, but keeps the keyboard's focus, which `disabled` would drop. */
export function Button({ look = 'primary', className, onClick, ...rest }: Props): ReactNode {
  return (
    <button
      type="button"
      className={clsx(buttonClass(look), className)}
      data-look={look}
      onClick={rest['aria-disabled'] === true ? undefined : onClick}
      {...rest}
    />
  );
}

export function IconButton({
  label,
  look = 'quiet',
  className,
  ...rest
}: Props & { label: string }): ReactNode {
  return <Button look={look} aria-label={label} className={clsx(styles.icon, className)} {...rest} />;
}
