import { ArrowRight, X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useSite } from '@/domain/site';
import { call, subscribe } from '@/platform/ipc/call';
import { Button, IconButton } from '@/ui/button';
import styles from './way-in.module.css';

/** Tells whoever has just installed Vitrine where the staff window is. Like that window, it is only in English. */
export function WayIn(): ReactNode {
  const [isDue, setDue] = useState(false);
  const language = useSite((view) => view.language);
  const { pathname } = useLocation();
  useEffect(() => {
    void call('notes.showsTip').then((answer) => setDue(answer.ok && answer.value));
    return subscribe('staff.active', () => setDue(false));
  }, []);

  if (!isDue || pathname !== '/' || language !== 'en') return null;
  return (
    <aside aria-label="Getting started" data-tone="raised" className={styles.tip}>
      <p>
        <strong>This is a sample site.</strong> To put in your own, press Ctrl+Shift+A or hold the logo.
      </p>
      <Button look="quiet" onClick={() => void call('staff.open')}>
        Make it yours
        <ArrowRight />
      </Button>
      <IconButton
        label="Never show this tip"
        onClick={() => void call('notes.dismissTip').then(() => setDue(false))}
      >
        <X />
      </IconButton>
    </aside>
  );
}
