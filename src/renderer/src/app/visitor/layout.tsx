import type { ReactNode } from 'react';
import { Outlet } from 'react-router-dom';
import { ChatWidget } from '@/features/chat/chat-widget';
import { PinPrompt } from '@/features/pin/pin-prompt';
import { t } from '@/lib/translate';
import { Button } from '@/ui/button';
import { Toasts } from '@/ui/toasts';
import { Footer } from './footer';
import styles from './layout.module.css';
import { TopBar } from './top-bar';

export function Layout(): ReactNode {
  return (
    <div className={styles.layout}>
      <Button className={styles.skip} onClick={() => document.querySelector('main')?.focus()}>
        {t('shell.skip')}
      </Button>
      <TopBar />
      <main tabIndex={-1}>
        <Outlet />
      </main>
      <Footer />
      <ChatWidget />
      <PinPrompt />
      <Toasts closeLabel={t('shell.closeToast')} />
    </div>
  );
}
