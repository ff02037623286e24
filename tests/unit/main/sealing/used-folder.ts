import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { defaultSettings } from '@shared/settings/settings';
import { ignoreProgress } from '@shared/wording/message';
import { parseCommandLine } from '../../../../src/main/cli/command-line';
import { deskServices } from '../../../../src/main/desk/services';
import { takePublicKey, unlock } from '../../../../src/main/keys/folder-keys';
import { LeadStore } from '../../../../src/main/leads/lead-store';
import { LeadRepository } from '../../../../src/main/leads/repository';
import { DataFolder } from '../../../../src/main/storage/data-folder';
import { TourStore } from '../../../../src/main/tours/tour-store';
import { filesHolding, storedIn } from '../../../support/desk';
import { temporaryFolder } from '../../../support/folders';
import { sampleLead } from '../../../support/leads';
import { aTour } from '../packs/kiosks';

export const names = ['Samplefirst', 'Samplesecond', 'Samplethird'];

export const leadOf = (lastName: string) =>
  sampleLead({ lastName, email: `${lastName.toLowerCase()}@client.example`, phoneNumber: '' });

/** A new process on the folder. It is locked, unless it is given the secret. */
export async function started(root: string, { mirror = '', secret = undefined, disk = undefined } = {}) {
  const folder = new DataFolder(root, disk);
  await takePublicKey(folder);
  if (secret && !(await unlock(folder, secret)).ok) throw new Error('The secret was refused');
  const settings = { ...defaultSettings('stand-1'), 'backup.mirror': mirror };
  const repository = new LeadRepository(folder, { settings, by: 'command', holdsFolder: true });
  return { folder, repository, ...deskServices(repository) };
}

/** A plain folder after a day's use: leads, an edit, a lead's tour, an export under a name, backups and a mirror. */
export async function usedFolder() {
  const scratch = temporaryFolder();
  const [root, mirror, outside] = [join(scratch, 'data'), join(scratch, 'stick'), temporaryFolder()];
  mkdirSync(mirror);
  const desk = await started(root, { mirror });
  const [store, leads] = [new LeadStore(desk.folder), names.map(leadOf)];
  await store.put(leads.slice(0, 2));
  const segment = desk.folder.path('leads', store.openSegment);
  await desk.safekeeping.backUp();

  await store.startNewSegment();
  await store.add(leads[2]);
  await desk.leads.edit(leads[0].id, { notes: 'Call on Monday' });
  await (
    await TourStore.open(desk.folder, [])
  ).save(aTour('for-lead', { name: names[0], leadId: leads[0].id }));
  await desk.exports.export({ format: 'csv' }, join(outside, `${names[1]}.csv`), ignoreProgress);
  await desk.safekeeping.backUp();

  const start = (options = {}) => started(root, { mirror, ...options });
  return {
    root,
    mirror,
    outside,
    scratch,
    segment,
    leads: (await storedIn(root)).leads,
    start,
    /** The files here and on the mirror that name someone. */
    plainFiles: (words = names) => filesHolding(scratch, words),
    read: async (secret?: string) => storedIn(root, (await start({ secret })).folder.codec),
    /** Cuts the first segment off in the middle of its second lead. */
    damage: () => writeFileSync(segment, readFileSync(segment).subarray(0, -100)),
    /** Returns what puts the folder and the mirror back as they are now. */
    remember() {
      const copy = temporaryFolder();
      cpSync(scratch, copy, { recursive: true });
      return () => {
        rmSync(scratch, { recursive: true });
        cpSync(copy, scratch, { recursive: true });
      };
    },
  };
}

export function fileOf(text: string, name = 'secret.txt') {
  const file = join(temporaryFolder(), name);
  writeFileSync(file, text);
  return file;
}

/** Runs a command in this process. */
export async function vitrine(
  root: string,
  args: string[],
  { disk = undefined, onPrint = () => undefined } = {},
) {
  const [printed, warned] = [[], []];
  const terminal = {
    print: (line) => (printed.push(line), onPrint(line)),
    warn: (line) => warned.push(line),
  };
  const context = { folder: new DataFolder(root, disk), resources: resolve('resources'), terminal };
  const run = async () => parseCommandLine(args, '1').job({ ...context, claimFolder: async () => undefined });
  const error = await run().catch(({ message }) => message);
  return { printed, warned, error };
}
