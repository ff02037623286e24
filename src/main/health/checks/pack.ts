import type { PackInPlace } from '@shared/ipc/packs';
import { localTimestamp } from '@shared/local-time';
import { PackImporter } from '../../packs/pack-importer';
import { packInPlace } from '../../packs/pack-in-place';
import type { Check, CheckContext } from './context';
import { passed, quoted, skipped } from './finding';

const storesOf = (context: CheckContext) =>
  Promise.all([context.content(), context.settings(), context.tours()]);

export async function packOf(context: CheckContext): Promise<PackInPlace | undefined> {
  const [content, settings, tours] = await storesOf(context);
  return packInPlace(await PackImporter.open(context.folder, { content, settings, tours }));
}

/** It only tells: a unit needs no pack, and may differ from the one that it has. */
export const checkPack: Check = async (context) => {
  const stores = await storesOf(context).catch(() => undefined);
  if (!stores) return skipped('check-needs-content', 'fix-content-first');

  const pack = await packOf(context);
  if (!pack) return passed('pack-none');
  const { name, savedAt, edited } = pack;
  const appliedAt = localTimestamp(new Date(pack.appliedAt));
  return passed({ code: 'pack-in-place', savedAt, appliedAt, edited }, quoted([name]));
};
