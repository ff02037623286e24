import type { ReactNode } from 'react';
import { Outlet } from 'react-router-dom';
import { t } from '@/lib/translate';
import { Button } from '@/ui/button';
import styles from './layout.module.css';
import { TopBar } from './top-bar';
import { useTheRest } from './use-the-rest';

/** `children` are the kiosk's own controls. */
export function Layout({ children }: { children?: ReactNode }): ReactNode {
  const theRest = useTheRest();
  return (
    <div className={styles.layout}>
      <Button className={styles.skip} onClick={() => document.querySelector('main')?.focus()}>
        {t('shell.skip')}
      </Button>
      <TopBar />
      <main tabIndex={-1}>
        <Outlet />
      </main>
      {theRest && <theRest.Surroundings>{children}</theRest.Surroundings>}
    </div>
  );
}
