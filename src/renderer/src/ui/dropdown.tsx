import { useEffect, useRef, useState, type PointerEvent, type ReactNode } from 'react';
import { Button, Menu, MenuTrigger, Popover } from 'react-aria-components';
import { timings } from '@shared/timings';
import styles from './dropdown.module.css';

/** Long enough for a mouse to cross from the button to the list. */
const leaveGraceMs = 250;

interface Props {
  label: ReactNode;
  className?: string;
  /** React Aria `MenuItem`s. */
  children: ReactNode;
}

/** Opens by touch, click, keyboard or a resting mouse. The rest of the page stays live. */
export function Dropdown({ label, className, children }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const list = useRef<HTMLElement>(null);
  const hoverTimer = useRef<number>(undefined);

  function followMouse({ pointerType }: PointerEvent, open: boolean): void {
    if (pointerType !== 'mouse') return;
    clearTimeout(hoverTimer.current);
    hoverTimer.current = window.setTimeout(() => setOpen(open), open ? timings.menuHover : leaveGraceMs);
  }

  function settle(open: boolean): void {
    clearTimeout(hoverTimer.current);
    setOpen(open);
  }

  // React Aria leaves a non-modal popover open after a touch elsewhere.
  useEffect(() => {
    if (!isOpen) return undefined;
    function closeIfOutside({ target }: Event): void {
      if ([button, list].some(({ current }) => current?.contains(target as Node))) return;
      // A hover that is still being timed would open it again, beside the one that was touched.
      clearTimeout(hoverTimer.current);
      setOpen(false);
    }
    addEventListener('pointerdown', closeIfOutside, true);
    return () => removeEventListener('pointerdown', closeIfOutside, true);
  }, [isOpen]);

  return (
    <div
      onPointerEnter={(event) => followMouse(event, true)}
      onPointerLeave={(event) => followMouse(event, false)}
    >
      <MenuTrigger isOpen={isOpen} onOpenChange={settle}>
        <Button ref={button} className={className}>
          {label}
        </Button>
        <Popover ref={list} isNonModal placement="bottom" offset={12} className={styles.popover}>
          <Menu className={styles.menu}>{children}</Menu>
        </Popover>
      </MenuTrigger>
    </div>
  );
}
