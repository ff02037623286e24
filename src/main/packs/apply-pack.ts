import { basename } from 'node:path';
import { defaultPackName, type Keepable } from '@shared/ipc/packs';
import { showKeys, type SettingKey, type Settings } from '@shared/settings/settings';
import type { Message } from '@shared/wording/message';
import { mergedTours } from '../tours/stored-tours';
import { settingsOf, type PackContent, type PackDocuments } from './pack-format';
import type { Applied, PackImporter } from './pack-importer';
import { marksOf } from './pack-in-place';

/** A released pack has no name. */
export const nameOfPack = ({ name, content }: PackDocuments): string =>
  name ?? defaultPackName(settingsOf(content));

export function warningIfOlder(pack: PackDocuments, { placed }: PackImporter): Message | undefined {
  if (!placed?.savedAt || Date.parse(pack.savedAt) >= Date.parse(placed.savedAt)) return undefined;
  return { code: 'pack-older', name: placed.name, savedAt: placed.savedAt };
}

/** The choice that would keep this unit's value of a setting, if one would. */
export function keptWith(key: SettingKey, here: PackContent): Keepable | undefined {
  if (key === 'kiosk.attractTour' && here.settings[key]) return 'tours';
  return key.endsWith('Seconds') ? 'timers' : undefined;
}

/** Kept tours all stay as they are, and the pack's others join them. */
function keeping(keep: Keepable[], here: PackContent, { edits, settings, tours }: PackContent): PackContent {
  const sourceOf = (key: SettingKey) =>
    keep.some((kept) => kept === keptWith(key, here)) ? here.settings : settings;
  return {
    edits,
    settings: Object.fromEntries(
      showKeys.filter((key) => key in sourceOf(key)).map((key) => [key, sourceOf(key)[key]]),
    ),
    tours: keep.includes('tours') ? mergedTours(here.tours, tours) : tours,
  };
}

interface Request {
  file: string;
  keep?: Keepable[];
  /** Show settings that win over the pack's. */
  settings?: Partial<Settings>;
}

/** For a pack whose uploads are stored here already. */
export function applyPack(
  packs: PackImporter,
  pack: PackDocuments,
  { file, keep = [], settings }: Request,
): Promise<Applied> {
  const kept = keeping(keep, packs.current, pack.content);
  const at = new Date().toISOString();
  return packs.apply(
    { ...kept, settings: { ...kept.settings, ...settings } },
    { name: basename(file), at },
    { name: nameOfPack(pack), savedAt: pack.savedAt, appliedAt: at, marks: marksOf(pack.content) },
  );
}
