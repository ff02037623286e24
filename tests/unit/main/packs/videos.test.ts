import { existsSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { maxVideoBytes } from '@shared/content/video';
import { DataFolder } from '../../../../src/main/storage/data-folder';
import { realDisk } from '../../../../src/main/storage/disk';
import { servicesOn } from '../../../support/desk';
import { temporaryFolder, watchedDisk } from '../../../support/folders';
import { doctor } from '../../../support/health';
import { aTourOf, content, diskWith, newRoot, packOf, spoil, stateOf, storeVideo } from './kiosks';

/** One video in a block, with captions, and one in a tour. */
async function kioskWithVideos() {
  const root = newRoot();
  const services = await servicesOn(root);
  const [inBlock, inTour] = [storeVideo(root), storeVideo(root, undefined, 'webm')];
  const captions = storeVideo(root, Buffer.from('WEBVTT\n\n00:00.000 --> 00:01.000\nHello\n'), 'vtt');
  const values = { kind: 'video', title: 'Our film', video: inBlock.url, captionsEn: captions.url };
  const added = await services.content.change({
    type: 'add',
    parent: 'home',
    slot: 'blocks',
    parts: [{ id: 'film', values }],
  });
  expect(added.ok).toBe(true);
  await services.tours.save(aTourOf({ video: inTour.url }));
  return { root, inBlock, inTour, captions, ...services };
}

const holds = (root: string, video: ReturnType<typeof storeVideo>) =>
  readFileSync(video.in(root)).equals(video.bytes);
const versionOf = (bytes: Uint8Array) => JSON.parse(Buffer.from(bytes).toString()).formatVersion;

test('videos travel as they are, in a pack that an earlier release refuses as newer', async () => {
  const { root, inBlock, inTour, captions, content: store } = await kioskWithVideos();
  const [file, other] = [await packOf(root), newRoot()];
  expect(readFileSync(file).includes(inBlock.bytes)).toBe(true);
  expect(versionOf(unzipSync(readFileSync(file))['manifest.json'])).toBe(3);

  expect(await content(other, ['import', file])).toContain('Holds: 1 edit, 2 videos, 1 tour');
  expect([inBlock, inTour, captions].map((each) => holds(other, each))).toEqual([true, true, true]);
  expect((await stateOf(other)).edits).toEqual(store.edits);
  expect(readdirSync(join(other, 'uploads'))).toHaveLength(3);
});

test('so they do once the pack has been compressed again in a folder, with padding after it', async () => {
  const { root, inTour } = await kioskWithVideos();
  const [file, other] = [await packOf(root), newRoot()];
  const entries = Object.entries(unzipSync(readFileSync(file))).map(([name, bytes]) => [
    `Show/${name}`,
    bytes,
  ]);
  writeFileSync(
    file,
    Buffer.concat([zipSync(Object.fromEntries(entries), { level: 1 }), Buffer.alloc(9000)]),
  );
  await content(other, ['import', file]);
  expect(holds(other, inTour)).toBe(true);
});

test.each([
  ['garbled on the stick', (file) => spoil(file, 4_000_000), 'cannot be read whole'],
  [
    'swapped for another',
    (file, { name }) =>
      writeFileSync(
        file,
        zipSync(
          { ...unzipSync(readFileSync(file)), [`uploads/${name}`]: Buffer.from('other') },
          { level: 0 },
        ),
      ),
    'cannot be read whole',
  ],
  [
    'left out',
    (file, { name }) =>
      writeFileSync(
        file,
        zipSync(unzipSync(readFileSync(file), { filter: (entry) => !entry.name.endsWith(name) }), {
          level: 0,
        }),
      ),
    '.webm" is missing',
  ],
])('a pack whose last video was %s is refused by a check and by an import', async (_how, harm, cause) => {
  const { root, inTour } = await kioskWithVideos();
  const [file, other] = [await packOf(root), newRoot()];
  harm(file, inTour);
  await expect(content(other, ['import', file, '--check'])).rejects.toThrow(cause);
  expect(existsSync(other)).toBe(false);

  const before = await stateOf(other);
  await expect(content(other, ['import', file])).rejects.toThrow(cause);
  expect(await stateOf(other)).toEqual(before);
  expect(existsSync(inTour.in(other))).toBe(false);
});

test('a video that turns out to be damaged here is left out, and both kiosks are told', async () => {
  const { root, inBlock, inTour } = await kioskWithVideos();
  spoil(inTour.in(root));
  const [file, other] = [join(temporaryFolder(), 'pack.zip'), newRoot()];
  expect(await content(root, ['export', file])).toContain(`${inTour.name} is missing or damaged here`);
  expect(readdirSync(dirname(file))).toEqual(['pack.zip']);
  expect(await content(other, ['import', file])).toContain('1 video was missing or damaged');
  expect(holds(other, inBlock)).toBe(true);
});

test('Ready names a damaged or missing video, and the same pack mends those and copies no other', async () => {
  const { root, inBlock, inTour } = await kioskWithVideos();
  const [file, other] = [await packOf(root), newRoot()];
  await content(other, ['import', file]);
  const watched = watchedDisk();
  await content(other, ['import', file], watched.disk);
  expect(watched.steps.filter(([step, , to]) => step === 'rename' && to.includes('uploads'))).toEqual([]);

  truncateSync(inBlock.in(other), 1000);
  rmSync(inTour.in(other));
  expect((await doctor(new DataFolder(other))).content).toMatchObject({
    summary: '2 videos are missing or damaged.',
    details: [`Our film: ${inBlock.name} is damaged`, `Tour films: ${inTour.name} is missing`],
  });
  await content(other, ['import', file]);
  expect((await doctor(new DataFolder(other))).content.status).toBe('ok');
});

test('Ready reads a video once, with progress, and again only if it has changed', async () => {
  const { root, inTour, worker } = await kioskWithVideos();
  async function lastProgress() {
    const told = [];
    await worker.call.health.check({ build: { contentFiles: [] }, resources: 'resources' }, (each) =>
      told.push(each),
    );
    return told.at(-1);
  }
  const finished = { step: 'checking-videos', share: 1 };
  expect([await lastProgress(), await lastProgress()]).toEqual([finished, undefined]);
  truncateSync(inTour.in(root), 1000);
  expect([await lastProgress(), await lastProgress()]).toEqual([finished, undefined]);
});

test('too little room is refused before anything is written, on the stick and on the kiosk', async () => {
  const { root } = await kioskWithVideos();
  const [stick, other] = [temporaryFolder(), newRoot()];
  await expect(
    content(root, ['export', join(stick, 'pack.zip')], diskWith({ freeBytes: 3e6 })),
  ).rejects.toThrow('5 MB must be free on the drive, which has 3 MB');
  expect(readdirSync(stick)).toEqual([]);
  await expect(content(other, ['import', await packOf(root)], diskWith({ freeBytes: 1e8 }))).rejects.toThrow(
    'Nothing was changed: 205 MB must be free',
  );
  expect(existsSync(other)).toBe(false);
});

test.each([
  [4, 'formatted as FAT32'],
  [19, 'the videos take 20.4 GB, over the limit of 20 GB'],
])('%i of the largest videos are refused at once for a FAT32 stick', async (count, cause) => {
  const root = newRoot();
  const videos = Array.from({ length: count }, (_, place) => storeVideo(root, Buffer.from([place])));
  for (const video of videos) truncateSync(video.in(root), maxVideoBytes);
  await (await servicesOn(root)).tours.save(aTourOf(...videos.map(({ url }) => ({ video: url }))));
  await expect(content(root, ['export', `${root}.zip`], diskWith({ isFat32: true }))).rejects.toThrow(cause);
});

test('a stick that gives back other bytes keeps its earlier pack', async () => {
  const { root } = await kioskWithVideos();
  const file = await packOf(root);
  const earlier = readFileSync(file);
  async function writeAndFlush(path: string, data) {
    await realDisk.writeAndFlush(path, data);
    if (dirname(path) === dirname(file)) spoil(path);
  }
  await expect(content(root, ['export', file], { ...realDisk, writeAndFlush })).rejects.toThrow(
    'may be faulty',
  );
  expect(readdirSync(dirname(file))).toEqual(['pack.zip']);
  expect(readFileSync(file).equals(earlier)).toBe(true);
});
