import type { Content } from '@shared/content/site';
import { readBundledContent } from '../content/bundled-site';
import { ContentStore } from '../content/content-store';
import { TourStore } from '../presenting/tour-store';
import { SettingsStore } from '../settings/settings-store';
import type { DataFolder } from '../storage/data-folder';
import { LookSwitch } from './look-switch';

/** For a command, which has no stores open. */
export async function openLook(
  folder: DataFolder,
  resources: string,
): Promise<{ look: LookSwitch; bundled: Content }> {
  const bundled = readBundledContent(resources);
  const [content, settings, tours] = await Promise.all([
    ContentStore.open(folder, bundled),
    SettingsStore.open(folder),
    TourStore.open(folder, []),
  ]);
  return { look: await LookSwitch.open(folder, { content, settings, tours }), bundled };
}
