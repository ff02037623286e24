// All that a first screen can do without. Reach it only through `useDeferred`, or it loads before the first paint.
import '@/platform/zod-without-eval';
import type { ReactNode } from 'react';
import type { Page } from '@shared/content/site';
import { enabledLanguages } from '@shared/settings/languages';
import { chooseNextLanguage } from '@/domain/choose-language';
import { ChatWidget } from '@/features/visitor/chat/chat-widget';
import { useBadgeScans } from '@/features/visitor/contact/badge-scans';
import { QuickForm } from '@/features/visitor/contact/quick-form';
import { OnScreenKeyboard } from '@/features/visitor/keyboard/on-screen-keyboard';
import { PinPrompt } from '@/domain/pin/pin-prompt';
import { OpenOnPhone } from '@/features/visitor/take-away/open-on-phone';
import { asShortlisted, SendMeThis } from '@/features/visitor/shortlist/send-me-this';
import { ShortlistTray } from '@/features/visitor/shortlist/shortlist-tray';
import { findAnswer, prepareAnswers } from '@/features/visitor/search/find-answer';
import { useSite } from '@/domain/site';
import { Boundary, GoneUntilTouched } from '@/ui/boundary';
import { Toasts } from '@/ui/toasts';
import { Footer } from './footer';
import { WayIn } from './way-in';

export { views } from './block-views';
export { LanguageMenu } from './language-menu';
export { TopMenu } from './top-menu';

/** What stands around every page. `children` are the kiosk's own controls. */
export function PageFrame({ children }: { children?: ReactNode }): ReactNode {
  const { kiosk, settings } = useSite();
  return (
    <>
      <Boundary>
        {!kiosk && <WayIn />}
        <Footer />
      </Boundary>
      <Boundary fallback={GoneUntilTouched}>
        <ShortlistTray />
      </Boundary>
      <Boundary fallback={GoneUntilTouched}>
        <ChatWidget findAnswer={findAnswer} onOpen={prepareAnswers} />
      </Boundary>
      {children}
      <Boundary fallback={GoneUntilTouched}>
        <QuickForm />
      </Boundary>
      <PinPrompt />
      <Toasts />
      <OnScreenKeyboard
        isKiosk={kiosk}
        firstLayout={settings['kiosk.keyboard']}
        onNextLanguage={kiosk && enabledLanguages(settings).length > 1 ? chooseNextLanguage : undefined}
      />
    </>
  );
}

export function BadgeScans(): ReactNode {
  useBadgeScans();
  return null;
}

/** The hero's buttons for taking the page home, if it has any. */
export function exitsOf(page: Page): ReactNode {
  const item = asShortlisted(page);
  const onPhone = page.publicAddress && <OpenOnPhone subject={page} />;
  if (!item) return onPhone;
  return (
    <>
      <SendMeThis item={item} />
      {onPhone}
    </>
  );
}
