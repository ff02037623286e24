import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { defaultSettings } from '@shared/settings/settings';
import { worded } from '@shared/wording/describe';
import { ignoreProgress } from '@shared/wording/message';
import { TextsService } from '../../src/main/content/texts/texts-service';
import { deskServices } from '../../src/main/desk/services';
import { FollowUpService } from '../../src/main/follow-up/follow-up-service';
import { HealthService } from '../../src/main/health/run-checks';
import { openServices } from '../../src/main/ipc/services';
import { oldestFirst } from '../../src/main/leads/entry';
import { LeadStore } from '../../src/main/leads/lead-store';
import { LeadRepository } from '../../src/main/leads/repository';
import { PackService } from '../../src/main/packs/pack-service';
import { Codec } from '../../src/main/storage/codec';
import { DataFolder } from '../../src/main/storage/data-folder';
import { temporaryFolder, watchedDisk } from './folders';
import { fromBase64, textsOf, unpacked } from './unpacked';
import { workerInThisProcess } from './worker';

/** The desk's services as a command has them, on one object. */
export function deskOn(folder: DataFolder, { settings = {}, ...context } = {}) {
  const values = { ...defaultSettings('stand-1'), ...settings };
  const services = deskServices(
    new LeadRepository(folder, { settings: values, by: 'command', holdsFolder: true, ...context }),
  );
  const { leads, safekeeping } = services;
  const methodsOf = (service: object) =>
    Object.getOwnPropertyNames(Object.getPrototypeOf(service)).map((name) => [
      name,
      (...args) => service[name](...args, ignoreProgress),
    ]);
  return {
    ...Object.fromEntries(Object.values(services).flatMap(methodsOf)),
    status: () => safekeeping.status(),
    overview: async () => ({ ...(await leads.overview()), ...worded(await safekeeping.status()) }),
  };
}

/** What another process would read, oldest first. It changes nothing. */
export async function storedIn(root: string, codec = undefined) {
  const context = { settings: defaultSettings('stand-1'), by: 'command', holdsFolder: false } as const;
  const repository = await new LeadRepository(new DataFolder(root, undefined, codec), context).current();
  const problems = (await repository.problems()).filter(({ kind }) => kind !== 'set-aside');
  return { leads: repository.leads.entries.sort(oldestFirst).map(({ lead }) => lead), problems };
}

/** A data folder that has captured `leads`, its desk, and a place for files that are not Vitrine's own. */
export async function kioskWith(leads = [], settings = {}, codec = undefined) {
  const watched = watchedDisk();
  const scratch = temporaryFolder();
  const folder = new DataFolder(join(scratch, 'data'), watched.disk, codec);
  const store = new LeadStore(folder);
  for (const lead of leads) await store.add(lead);
  const desk = deskOn(folder, { settings });
  let fileCount = 0;

  function write(content: string | Uint8Array, name = `file-${++fileCount}`) {
    writeFileSync(join(scratch, name), content);
    return join(scratch, name);
  }

  async function exported(options = {}) {
    const file = join(scratch, `export-${++fileCount}.json`);
    await desk.export({ format: 'json', ...options }, file);
    return { file, ...JSON.parse(readFileSync(file, 'utf8')) };
  }

  const stored = async () => (await storedIn(folder.root, codec)).leads;
  const take = async (path: string) => worded((await desk.import({ path })).value);
  return { ...watched, scratch, folder, store, desk, write, exported, stored, take };
}

/** The app's services, with their worker in this process. */
export async function servicesOn(root: string, resources = resolve('resources'), disk = undefined) {
  let running;
  const start = () =>
    (running = workerInThisProcess((context, app) => {
      const folder = new DataFolder(root, undefined, new Codec(context));
      const repository = new LeadRepository(folder, context, app.leads);
      return {
        ...deskServices(repository),
        followUp: new FollowUpService(repository, app.materials),
        packs: new PackService(folder, repository.turns),
        texts: new TextsService(folder),
        health: new HealthService(folder, repository.turns),
      };
    }));
  const printer = {
    version: '1.0.0',
    print: () => Promise.reject(new Error('No printer')),
    report: console.error,
  };
  const launcher = { start, isInUse: () => true };
  const services = await openServices(new DataFolder(root, disk), resources, launcher, printer);
  return Object.assign(services, { endWorker: () => running.kill() });
}

/** Random bytes, such as a picture's or a sealed record's, would spell anything shorter now and then. */
const shortestInBase64 = 7;

/**
 * The files under a folder that hold any of the words, in any case, or any of the stretches of bytes. It looks in their
 * names, in UTF-8, UTF-16 and base64, and inside zips and PDFs.
 */
export function filesHolding(root: string, sought: (string | Buffer)[]) {
  const long = sought.filter(({ length }) => length >= shortestInBase64);
  const holding = (some: typeof sought) => (part: Buffer) => {
    const texts = textsOf(part);
    return some.some((each) =>
      typeof each === 'string'
        ? texts.some((text) => text.includes(each.toLowerCase()))
        : part.includes(each),
    );
  };
  const files = readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((file) => {
      const parts = [
        Buffer.from(file.slice(root.length)),
        ...unpacked(readFileSync(file), file.endsWith('.zip')),
      ];
      return parts.some(holding(sought)) || parts.flatMap(fromBase64).some(holding(long));
    });
}
