import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { counted } from '@shared/wording/words';
import type { Backups } from '../backups/backups';
import { storedNames } from '../storage/data-folder';
import { attemptWrite, storeDurably } from '../storage/durable-write';
import { parsePage } from './journal';
import { asItWas, formatSegment, parseSegment, versionsIn, type Segment } from './segment-format';
import { isUnopened, type Version } from './version';

const nameOf = (version: Version) =>
  isUnopened(version) ? version.sealed.iv : JSON.stringify([version.id, version.editedAt]);

/** Fills a damaged segment in from its latest sound backup, and keeps what was added or edited since. */
export async function withBackedUpLeads(backups: Backups, file: string, damaged: Segment): Promise<Segment> {
  for await (const copy of backups.copiesOf(`${storedNames.leads}/${basename(file)}`)) {
    const sound = parseSegment(copy, backups.folder.codec);
    if (sound.trouble) continue;
    const backedUp = new Set(versionsIn(sound).map(nameOf));
    const isLater = (version: Version) => !backedUp.has(nameOf(version));
    return {
      leads: [...sound.leads, ...damaged.leads.filter(isLater)],
      unopened: [...(sound.unopened ?? []), ...(damaged.unopened ?? []).filter(isLater)],
      sealedForms: new Map([...(sound.sealedForms ?? []), ...(damaged.sealedForms ?? [])]),
      trouble: damaged.trouble,
    };
  }
  return damaged;
}

/** Sets a copy aside and rewrites the segment. If it did, it resolves to what the journal is to say. */
export async function repairSegment(
  backups: Backups,
  file: string,
): Promise<({ summary: string } & Pick<Segment, 'spoilt'>) | undefined> {
  const { folder } = backups;
  const bytes = await readFile(file).catch(() => undefined);
  if (bytes) await folder.codec.learnKeysIn(bytes);
  const salvaged = bytes && parseSegment(bytes, folder.codec);
  if (salvaged?.trouble !== 'damaged') return undefined;
  const filled = await withBackedUpLeads(backups, file, salvaged);
  const leads = versionsIn(filled).map((version) => asItWas(filled, version));
  const rewritten = await attemptWrite(
    folder.setAside(file).then(() => storeDurably(folder.disk, file, formatSegment(leads, folder.codec))),
  );
  if (!rewritten.ok) return undefined;

  const { length: readable } = versionsIn(salvaged);
  const recovered = new Set(leads.map(({ id }) => id)).size - readable;
  const summary = `${counted(readable, 'lead')} still readable, ${recovered} more from a backup`;
  return { summary, spoilt: salvaged.spoilt };
}

export async function repairPage(backups: Backups, file: string): Promise<void> {
  const { disk, codec } = backups.folder;
  for await (const copy of backups.copiesOf(`${storedNames.journal}/${basename(file)}`)) {
    if (typeof parsePage(copy, codec) === 'string') continue;
    await attemptWrite(storeDurably(disk, file, copy));
    return;
  }
}
