import { localTimestamp } from '@shared/local-time';
import { PackImporter } from '../../packs/pack-importer';
import { packInPlace } from '../../packs/pack-in-place';
import type { Check } from './context';
import { passed, quoted, skipped } from './finding';

/** It only tells: a unit needs no pack, and may differ from the one that it has. */
export const checkPack: Check = async (context) => {
  const stores = await Promise.all([context.content(), context.settings(), context.tours()]).catch(
    () => undefined,
  );
  if (!stores) return skipped('check-needs-content', 'fix-content-first');

  const [content, settings, tours] = stores;
  const pack = packInPlace(await PackImporter.open(context.folder, { content, settings, tours }));
  if (!pack) return passed('pack-none');
  const { name, savedAt, edited } = pack;
  const appliedAt = localTimestamp(new Date(pack.appliedAt));
  return passed({ code: 'pack-in-place', savedAt, appliedAt, edited }, quoted([name]));
};
