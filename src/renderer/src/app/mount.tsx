import { logError } from '@/platform/ipc/log-error';
import { StrictMode, type ComponentType, type ReactNode } from 'react';
import { I18nProvider } from 'react-aria-components/I18nProvider';
import { createRoot } from 'react-dom/client';
import { brandTokens } from '@shared/brand/shades';
import type { SiteView } from '@shared/ipc/site';
import { languageTable } from '@shared/language';
import { useSite } from '@/domain/site';
import { setWindowWording, useWindowWording } from '@/platform/language/translate';
import { Boundary, type Failure } from '@/ui/boundary';
import { FailedWindow } from './dead-end';

/** A window that is marked `data-own-colour` keeps Vitrine's, except in its previews. */
function followBrandColor(): void {
  const scope = 'ownColour' in document.documentElement.dataset ? '[data-branded]' : ':root, [data-branded]';
  const sheet = new CSSStyleSheet();
  const colorIn = ({ settings }: Pick<SiteView, 'settings'>) => settings['brand.color'];
  const paint = () => sheet.replaceSync(`${scope} {${brandTokens(colorIn(useSite.getState()))}}`);
  paint();
  document.adoptedStyleSheets.push(sheet);
  useSite.subscribe((now, before) => colorIn(now) !== colorIn(before) && paint());
}

function onCaughtError(error: unknown): void {
  console.error(error);
  logError(error);
}

/** Menus and tabs take their direction and their own words from the window, and not from the system. */
function InWindowLanguage({ children }: { children: ReactNode }): ReactNode {
  const { locale } = languageTable[useWindowWording().language];
  return <I18nProvider locale={locale}>{children}</I18nProvider>;
}

/** For a window with no staff controls, all of which is in the language of the site. */
export function followSiteLanguage(): void {
  setWindowWording(useSite.getState().wording);
  useSite.subscribe(({ wording }, before) => wording !== before.wording && setWindowWording(wording));
}

/** An error mounts `app` anew, so a window keeps its place outside its components: in the address, a store or main. */
export function mount(app: ReactNode, fallback: ComponentType<Failure> = FailedWindow): void {
  const root = document.getElementById('root');
  if (!root) throw new Error('The page has no #root element');
  followBrandColor();
  createRoot(root, { onCaughtError }).render(
    <StrictMode>
      <InWindowLanguage>
        <Boundary fallback={fallback}>{app}</Boundary>
      </InWindowLanguage>
    </StrictMode>,
  );
}
