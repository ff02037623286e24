import type { ReactNode } from 'react';
import { Outlet } from 'react-router-dom';
import { ChatWidget } from '@/features/chat/chat-widget';
import { OnScreenKeyboard } from '@/features/keyboard/on-screen-keyboard';
import { PinPrompt } from '@/features/pin/pin-prompt';
import { ShortlistTray } from '@/features/shortlist/shortlist-tray';
import { useSite } from '@/lib/site';
import { t } from '@/lib/translate';
import { Button } from '@/ui/button';
import { Toasts } from '@/ui/toasts';
import { Footer } from './footer';
import styles from './layout.module.css';
import { TopBar } from './top-bar';

/** `children` are the kiosk's own controls. */
export function Layout({ children }: { children?: ReactNode }): ReactNode {
  const { kiosk, settings } = useSite();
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
      <ShortlistTray />
      <ChatWidget />
      {children}
      <PinPrompt />
      <Toasts />
      <OnScreenKeyboard isKiosk={kiosk} firstLayout={settings['kiosk.keyboard']} />
    </div>
  );
}
