import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { blankCapture } from '@shared/badges/capture-form';
import type { SaveFailure } from '@shared/data-problems';
import type { Finding } from '@shared/health/report';
import type { Settings } from '@shared/settings/settings';
import { ignoreProgress } from '@shared/wording/message';
import { leadFromCapture } from '../../leads/capture';
import { exportLeads } from '../../leads/export/export-leads';
import { parseLeadFile } from '../../leads/import/lead-file';
import { LeadStore } from '../../leads/lead-store';
import { LeadRepository } from '../../leads/repository';
import { Codec } from '../../storage/codec';
import { DataFolder } from '../../storage/data-folder';
import { attemptWrite } from '../../storage/durable-write';
import { withScratchFolder } from '../../storage/scratch-folder';
import type { Check } from './context';
import { failure, passed } from './finding';

/** Accents and Arabic, so that a wrong encoding would show. */
const nobodyReal = {
  firstName: 'Zoé',
  lastName: 'Sample',
  company: 'شركة المثال',
  email: 'zoe@test-lead.example',
};

const failedAt = (step: 'write' | 'export' | 'read', cause: SaveFailure) =>
  failure({ code: 'test-lead-failed', step, cause }, { code: 'fix-write', cause });

/** As a later run has it, which must open the lead with the private key. While that is locked, only this run can. */
async function laterCodec(codec: Codec): Promise<Codec> {
  if (!codec.keys || codec.access === 'locked') return codec;
  const runKey = await (await import('../../storage/age')).newDataKey(codec.keys.recipient);
  return new Codec({ keys: { ...codec.keys, runKey } });
}

/** A lead's whole way, from capture to a file that another kiosk could import. */
async function rehearse(folder: DataFolder, settings: Settings): Promise<Finding> {
  const draft = { ...blankCapture, ...nobodyReal, id: randomUUID() };
  const lead = leadFromCapture(draft, undefined, { settings, now: new Date() });
  const saved = await new LeadStore(folder).add(lead);
  if (!saved.ok) return failedAt('write', saved.error.code);

  const later = new DataFolder(folder.root, folder.disk, await laterCodec(folder.codec));
  const repository = await new LeadRepository(later, {
    settings,
    by: 'command',
    holdsFolder: false,
  }).current();
  for (const format of ['xlsx', 'json'] as const) {
    const exported = await exportLeads(
      repository,
      { format },
      join(folder.root, `export.${format}`),
      ignoreProgress,
    );
    if (!exported.ok) return failedAt('export', exported.error.code);
  }

  const readBack = parseLeadFile(await readFile(join(folder.root, 'export.json')));
  if (!readBack.ok || !isDeepStrictEqual(readBack.value.leads, [lead]))
    return failedAt('read', 'not-verified');
  const { access } = folder.codec;
  return passed(
    access === 'plain' ? 'test-lead-passed' : { code: 'test-lead-sealed', isLocked: access === 'locked' },
  );
}

/** In a data folder of its own, inside the real one: the same code and disk, and none of the same files. */
export const checkTestLead: Check = async ({ folder: { disk, root, codec }, settings }) => {
  const { values } = await settings();
  const rehearsal = withScratchFolder(disk, root, (scratch) =>
    rehearse(new DataFolder(scratch, disk, codec), values),
  );
  const begun = await attemptWrite(rehearsal.then(() => undefined));
  return begun.ok ? rehearsal : failedAt('write', begun.error.code);
};
