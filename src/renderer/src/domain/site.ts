import { createContext, use } from 'react';
import { useStore, type StoreApi } from 'zustand';
import { fillBrand, fillsAlike } from '@shared/brand/fill-brand';
import type { Site } from '@shared/content/site';
import type { Announcements } from '@shared/ipc/announcements';
import type { SiteView } from '@shared/ipc/site';
import type { Language } from '@shared/language';
import { read } from '@/platform/ipc/call';
import { follow } from '@/platform/ipc/follow';
import { loadWording, type Wording } from '@/platform/language/translate';
import { loadLogo, type Logo } from './logo';

interface ShownSite extends SiteView {
  logo?: Logo;
  /** The messages in the site's language, so that both change in one frame. */
  wording: Wording;
  /** `site` with its placeholders, to fill in again when the brand changes. */
  unfilled: Site;
}

/** Until one is chosen, main says which language this window shows. */
let chosen: Language | undefined;

/** The languages that this window has ready. Each announcement starts a new map, which no late answer can reach. */
let prepared = new Map<Language, ShownSite>();

async function readyToShow(view: SiteView, last?: ShownSite): Promise<ShownSite> {
  const { site, settings, attractTour } = view;
  const isSameSite = site === last?.unfilled && fillsAlike(settings, last.settings);
  return {
    ...view,
    unfilled: site,
    site: isSameSite ? last.site : fillBrand(site, settings, view.language),
    attractTour: attractTour && fillBrand(attractTour, settings, view.language),
    wording: await loadWording(view.language),
    logo: await loadLogo(settings['brand.logo']),
  };
}

async function nextSite(heard: Announcements['site.changed'][], last?: ShownSite): Promise<ShownSite> {
  if (heard.length > 0) prepared = new Map();
  const ready = chosen && prepared.get(chosen);
  if (ready) return ready;

  const onlySettings = heard.includes(undefined) ? undefined : heard.at(-1);
  const mayChangeLanguage =
    (chosen && chosen !== last?.language) ||
    heard.some((news) => news?.keys.some((key) => key.startsWith('site.language')));
  // An announcement is the same for every window, so its attract tour is in English.
  const needsTranslating = onlySettings?.view.attractTour && last?.language !== 'en';
  const view =
    last && onlySettings && !mayChangeLanguage && !needsTranslating
      ? {
          ...onlySettings.view,
          site: last.unfilled,
          editedIds: last.editedIds,
          addedIds: last.addedIds,
          language: last.language,
        }
      : await read('site.get', { language: chosen });
  const shown = await readyToShow(view, last);
  prepared.set(shown.language, shown);
  return shown;
}

const mains = await follow('site.changed', nextSite);

/** Gives a part of a window another site, as the editor's preview has one with drafts in it. */
export const SiteInstead = createContext<StoreApi<ShownSite> | undefined>(undefined);

function useShownSite<Part = ShownSite>(select = (view: ShownSite) => view as Part): Part {
  return useStore(use(SiteInstead) ?? mains, select);
}

/** The content and settings as main holds them. Nothing shows before they arrive, so nothing needs a loading state. */
export const useSite = Object.assign(useShownSite, mains) as typeof mains;

/** Nothing is mounted anew, so the place, the chat and typed text all stay. */
export function showSiteIn(language: Language): Promise<void> {
  chosen = language;
  return useSite.renew();
}

/** So that `showSiteIn` has only to draw it. */
export async function prepareSiteIn(language: Language): Promise<void> {
  const current = prepared;
  if (current.has(language)) return;
  const shown = await readyToShow(await read('site.get', { language }));
  current.set(shown.language, shown);
}
