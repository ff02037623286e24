// All that a first screen can do without. Reach it only through `useTheRest`, or it joins the first bundle.
import '@/lib/zod-without-eval';
import type { ReactNode } from 'react';
import { ChatWidget } from '@/features/chat/chat-widget';
import { useBadgeScans } from '@/features/contact/use-badge-scans';
import { OnScreenKeyboard } from '@/features/keyboard/on-screen-keyboard';
import { PinPrompt } from '@/features/pin/pin-prompt';
import { ShortlistTray } from '@/features/shortlist/shortlist-tray';
import { useSite } from '@/lib/site';
import { Toasts } from '@/ui/toasts';
import { Footer } from './footer';

export { views } from './block-views';
export { TopMenu } from './top-menu';

/** What stands around every page. `children` are the kiosk's own controls. */
export function Surroundings({ children }: { children?: ReactNode }): ReactNode {
  const { kiosk, settings } = useSite();
  return (
    <>
      <Footer />
      <ShortlistTray />
      <ChatWidget />
      {children}
      <PinPrompt />
      <Toasts />
      <OnScreenKeyboard isKiosk={kiosk} firstLayout={settings['kiosk.keyboard']} />
    </>
  );
}

export function BadgeScans(): ReactNode {
  useBadgeScans();
  return null;
}
