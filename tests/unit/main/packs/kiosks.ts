import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseCommandLine } from '../../../../src/main/cli/command-line';
import { finishRollback } from '../../../../src/main/cli/content';
import { DataFolder } from '../../../../src/main/storage/data-folder';
import { realDisk } from '../../../../src/main/storage/disk';
import { servicesOn } from '../../../support/desk';
import { temporaryFolder } from '../../../support/folders';

export const resources = resolve('resources');
export const picture = (name: string) => readFileSync(`tests/fixtures/pictures/${name}.png`);
export const pdf = Buffer.from('%PDF-1.7\nOur own brochure\n%%EOF\n');

export const aTour = (id: string, more = {}) => ({
  id,
  name: `Tour ${id}`,
  stops: [{ id: 'stop-1', source: { kind: 'title' }, notes: '' }],
  ...more,
});

export const newRoot = () => join(temporaryFolder(), 'data');

/** Runs `vitrine content …` in this process, and resolves to what it printed. */
export async function content(root: string, args: string[], disk = realDisk) {
  const folder = new DataFolder(root, disk);
  const lines: string[] = [];
  const print = (line: string) => lines.push(line);
  await parseCommandLine(['content', ...args], '1').job({
    folder,
    resources,
    terminal: { print, warn: print },
    claimFolder: () => finishRollback(folder, resources),
  });
  return lines.join('\n');
}

/** A kiosk with something of every kind, both what a pack carries and what it must not. */
export async function brandedKiosk(brand: string, logo = 'flag') {
  const root = newRoot();
  const services = await servicesOn(root);
  const { settings, uploads, tours } = services;
  const [resource] = services.content.site.collections.resources;
  const [client] = services.content.site.collections.clients;
  const { url } = (await uploads.addPicture(picture(logo))).value;
  const { fileName } = (await uploads.addPdf(Buffer.concat([pdf, Buffer.from(brand)]))).value;
  await settings.setAll({
    'brand.name': brand,
    'brand.logo': url,
    'device.name': `private-stand-${logo}`,
    'kiosk.display': logo.length,
    'backup.mirror': `/private/${logo}`,
  });
  await services.content.change({ type: 'set', id: resource.id, values: { fileName, title: 'title.pdf' } });
  await services.content.change({ type: 'hide', ids: [client.id], isHidden: true });
  await tours.save(aTour(`own-${logo}`));
  await tours.save(aTour(`private-${logo}`, { leadId: 'private-lead' }));
  await tours.remove('telecom');
  await tours.reorder([`private-${logo}`, `own-${logo}`]);
  return { root, ...services };
}

export async function packOf(root: string) {
  const file = join(temporaryFolder(), 'pack.zip');
  await content(root, ['export', file]);
  return file;
}

/** What a kiosk shows, read afresh from its disk. */
export async function stateOf(root: string) {
  const { content: store, settings, tours } = await servicesOn(root);
  return { edits: store.edits, settings: settings.values, tours: tours.all.map(({ id }) => id).sort() };
}

let noises = 0;

/** Bytes that do not compress, and differ at each call but not from run to run. */
const noise = () => createHash('shake256', { outputLength: 2_500_000 }).update(String(noises++)).digest();

/** The bytes are named like an upload. Nothing in main plays them, so any will do. */
export function storeVideo(root: string, bytes = noise(), extension = 'mp4') {
  const name = `${createHash('sha256').update(bytes).digest('hex').slice(0, 32)}.${extension}`;
  mkdirSync(join(root, 'uploads'), { recursive: true });
  writeFileSync(join(root, 'uploads', name), bytes);
  return { name, bytes, url: `/uploads/${name}`, in: (folder: string) => join(folder, 'uploads', name) };
}

export const aTourOf = (...clips: object[]) =>
  aTour('films', {
    stops: clips.map((clip, place) => ({
      id: `stop-${place}`,
      source: { kind: 'video', title: 'Film', ...clip },
      notes: '',
    })),
  });

/** One wrong byte, as a failing disk leaves it. */
export function spoil(file: string, at = 1_500_000) {
  const bytes = readFileSync(file);
  bytes[at] ^= 1;
  writeFileSync(file, bytes);
}

/** A disk that tells of this much room. */
export const diskWith = (room: { freeBytes?: number; isFat32?: boolean }) => ({
  ...realDisk,
  roomIn: async () => ({ freeBytes: Infinity, isFat32: false, ...room }),
});
