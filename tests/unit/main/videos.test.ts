import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { abandonedAfterMs, Videos } from '../../../src/main/content/videos';
import { DataFolder } from '../../../src/main/storage/data-folder';
import { realDisk, type Disk } from '../../../src/main/storage/disk';
import { spareBytes } from '../../../src/main/storage/room';
import { longestUseMs } from '../../../src/main/storage/scratch-folder';
import { temporaryFolder, watchedDisk } from '../../support/folders';
import { addressOf, videoBytes } from '../../support/videos';

const video = videoBytes('index-first.mp4');
const [start, rest] = [video.subarray(0, 5000), video.subarray(5000)];
const failure = (code: string) => ({ ok: false, error: { code } });

async function halfSent(disk: Disk = realDisk) {
  const roomIn = async () => ({ freeBytes: spareBytes + video.length, isFat32: false });
  const folder = new DataFolder(temporaryFolder(), { ...disk, roomIn });
  const videos = new Videos(folder);
  const { token } = (await videos.begin(video.length, 'mp4')).value;
  expect(await videos.append(token, start)).toEqual({ ok: true, value: {} });
  return { folder, videos, token, files: () => readdirSync(folder.path('uploads')) };
}

test('a video is named by its content, and answered for only once its name is flushed', async () => {
  const { disk, steps } = watchedDisk();
  const { folder, videos, token, files } = await halfSent(disk);
  const url = addressOf(video, '.mp4');

  expect(await videos.append(token, rest)).toEqual({ ok: true, value: { url } });
  expect(readFileSync(join(folder.root, url))).toEqual(video);
  expect(files()).toHaveLength(1);
  expect(steps.map(([step]) => step).join()).toContain('rename,flushRenamed,flushFolder');
});

test('it does not wait in the queue that leads are written by', async () => {
  const { folder, videos, token } = await halfSent();
  void folder.queue.run(() => new Promise(() => undefined));
  expect(await videos.append(token, rest)).toMatchObject({ ok: true });
});

test('a cancelled one leaves nothing, and takes no late chunk', async () => {
  const { videos, token, files } = await halfSent();
  await videos.cancel(token);
  expect(await videos.append(token, rest)).toEqual(failure('cancelled'));
  expect(files()).toEqual([]);
});

test('a second takes the place of the first, whose token no longer counts', async () => {
  const { videos, token, files } = await halfSent();
  const second = (await videos.begin(video.length, 'mp4')).value;
  await videos.cancel(token);
  expect(await videos.append(token, rest)).toEqual(failure('cancelled'));
  expect(await videos.append(second.token, video)).toMatchObject({
    value: { url: addressOf(video, '.mp4') },
  });
  expect(files()).toHaveLength(1);
});

test('one whose window has gone is removed', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const { videos, token, files } = await halfSent();
  vi.advanceTimersByTime(abandonedAfterMs);
  expect(await videos.append(token, rest)).toEqual(failure('cancelled'));
  expect(files()).toEqual([]);
});

test('more than was announced is refused', async () => {
  const { videos, token, files } = await halfSent();
  expect(await videos.append(token, video)).toEqual(failure('too-large'));
  expect(files()).toEqual([]);
});

test('one that would leave no room for leads is refused before it starts', async () => {
  const { videos } = await halfSent();
  expect(await videos.begin(video.length + 1, 'mp4')).toEqual(failure('no-room-for-video'));
});

test('a disk that fills up on the way is named, and nothing is left', async () => {
  async function openNew(name: string) {
    const file = await realDisk.openNew(name);
    return Object.assign(file, {
      sync: () => Promise.reject(Object.assign(new Error('full'), { code: 'ENOSPC' })),
    });
  }
  const { videos, token, files } = await halfSent({ ...realDisk, openNew });
  expect(await videos.append(token, rest)).toEqual(failure('disk-full'));
  expect(files()).toEqual([]);
});

test('an erasure, which removes temporary files, spares one that is on its way in', async () => {
  const { folder, videos, token } = await halfSent();
  await folder.removeLeftovers();
  expect(await videos.append(token, rest)).toEqual({ ok: true, value: { url: addressOf(video, '.mp4') } });
});

test('what a power cut leaves of one goes at a later start', async () => {
  const { folder, files } = await halfSent();
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 2 * longestUseMs });
  onTestFinished(() => void vi.useRealTimers());
  await folder.removeLeftovers();
  expect(files()).toEqual([]);
});
