import { create } from 'zustand';
import { fillBrand } from '@shared/content/fill-brand';
import type { SiteView } from '@shared/ipc';
import { invoke, subscribe } from './bridge';

async function fetchSite(): Promise<SiteView> {
  const view = await invoke('site.get');
  return { ...view, site: fillBrand(view.site, view.settings) };
}

// There is nothing to show before the content arrives, so no component needs a loading state.
const first = await fetchSite();

/** The content and settings as main holds them. */
export const useSite = create<SiteView>(() => first);

subscribe('site.changed', () => void fetchSite().then((view) => useSite.setState(view)));
