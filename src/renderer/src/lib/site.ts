import { fillBrand } from '@shared/content/fill-brand';
import { invoke } from './bridge';
import { follow } from './follow';

/** The content and settings as main holds them. Nothing shows before they arrive, so nothing needs a loading state. */
export const useSite = await follow('site.changed', async () => {
  const view = await invoke('site.get');
  return { ...view, ...fillBrand({ site: view.site, attractTour: view.attractTour }, view.settings) };
});
