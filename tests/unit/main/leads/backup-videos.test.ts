import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { importLimits } from '@shared/desk/importing';
import { fail, ok } from '@shared/result';
import { worded } from '@shared/wording/describe';
import { VideoBackup } from '../../../../src/main/ipc/video-backup';
import { isInPieces } from '../../../../src/main/storage/disk';
import { kioskWith, servicesOn } from '../../../support/desk';
import { temporaryFolder } from '../../../support/folders';
import { doctor } from '../../../support/health';
import { sampleLead } from '../../../support/leads';
import { aTourOf, diskWith, spoil, storeVideo } from '../packs/kiosks';

async function mirroredKiosk() {
  const stick = temporaryFolder();
  const kiosk = await kioskWith([sampleLead()], { 'backup.mirror': stick });
  const video = storeVideo(kiosk.folder.root);
  const { tours, settings } = await servicesOn(kiosk.folder.root);
  await settings.set('backup.mirror', stick);
  await tours.save(aTourOf({ video: video.url }));
  await kiosk.desk.backUp();

  /** Holds the next write in pieces after its first, until `release`. */
  function holdVideo() {
    const { writeAndFlush } = kiosk.disk;
    let release: () => void;
    const reached = new Promise<void>((resolve) => {
      async function* held(pieces) {
        for await (const piece of pieces) {
          yield piece;
          if (!release) await new Promise<void>((goOn) => ((release = goOn), resolve()));
        }
      }
      kiosk.disk.writeAndFlush = (file, data) => writeAndFlush(file, isInPieces(data) ? held(data) : data);
    });
    return { reached, release: () => release() };
  }
  return { ...kiosk, video, holdVideo, place: join(stick, readdirSync(stick)[0]) };
}

async function restoredFrom(source: string) {
  const fresh = await kioskWith();
  const { notices } = worded((await fresh.desk.restore(source)).value);
  return { root: fresh.folder.root, leads: (await fresh.stored()).length, notices };
}

describe('automatic backups', () => {
  test('a video follows the leads, takes no more room here, and goes to the mirror once', async () => {
    const { desk, folder, store, video, place, steps } = await mirroredKiosk();
    expect((await doctor(folder)).backups.summary).toBe('The mirror lacks 1 video.');
    for (let round = 0; round < 2; round++) {
      expect(await desk.copyVideos()).toEqual(ok());
      await store.add(sampleLead());
      await desk.backUp();
    }
    expect(steps.filter(([step, , to]) => step === 'rename' && to.endsWith(video.name))).toHaveLength(1);
    expect(statSync(video.in(folder.path('backups'))).ino).toBe(statSync(video.in(folder.root)).ino);
    expect((await doctor(folder)).backups.status).toBe('ok');

    const { root, ...rest } = await restoredFrom(place);
    expect(rest).toEqual({ leads: 3, notices: [] });
    expect(readFileSync(video.in(root)).equals(video.bytes)).toBe(true);
  });

  test('a disk that has no links gets a copy', async () => {
    const { desk, folder, video, failAt } = await mirroredKiosk();
    failAt('link', 'EPERM');
    expect(await desk.copyVideos()).toEqual(ok());
    expect(readFileSync(video.in(folder.path('backups'))).equals(video.bytes)).toBe(true);
  });

  test('a lead is backed up and mirrored while a video is on its way, which then arrives', async () => {
    const { desk, store, video, place, holdVideo } = await mirroredKiosk();
    const { reached, release } = holdVideo();
    const copying = desk.copyVideos();
    await reached;
    await store.add(sampleLead());
    expect(await desk.backUp()).toEqual(ok());
    expect(await restoredFrom(place)).toMatchObject({
      leads: 2,
      notices: [expect.stringContaining('1 video')],
    });
    release();
    expect(await copying).toEqual(ok());
    expect(existsSync(video.in(place))).toBe(true);
  });

  test('a copy that is stopped, or of a damaged video, leaves nothing on the mirror', async () => {
    const { desk, folder, video, place, holdVideo } = await mirroredKiosk();
    const { reached, release } = holdVideo();
    const copying = desk.copyVideos();
    await reached;
    desk.stopCopyingVideos();
    release();
    await copying;
    spoil(video.in(folder.root));
    await desk.copyVideos();
    expect(readdirSync(join(place, 'uploads'))).toEqual([]);
  });

  test('a video leaves room on the mirror for the leads', async () => {
    const { desk, disk, video, place } = await mirroredKiosk();
    disk.roomIn = diskWith({ freeBytes: 150e6 }).roomIn;
    expect(worded(await desk.copyVideos()).error).toBe(
      'A video could not be copied to the mirror: 203 MB must be free on the drive, which has 150 MB.',
    );
    expect(existsSync(video.in(place))).toBe(false);
  });

  test('a drive that fails during a copy is left alone for half an hour, and a quit starts no copy', async () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const copyVideos = vi.fn(
      async (onProgress) => (onProgress({ step: 'copying-videos' }), fail('not-verified')),
    );
    const backup = new VideoBackup({ copyVideos, stopCopyingVideos: vi.fn() });
    for (let minute = 0; minute < 45; minute++) {
      backup.startIfDue();
      await vi.advanceTimersByTimeAsync(60_000);
    }
    expect(backup.status).toEqual({ failure: { code: 'not-verified' } });
    await backup.end();
    await backup.restart();
    expect(copyVideos).toHaveBeenCalledTimes(2);
  });
});

describe('a saved backup', () => {
  test('holds the videos in use, and no automatic backup waits for it', async () => {
    const { desk, folder, store, scratch, video, holdVideo } = await mirroredKiosk();
    const [unused, file] = [storeVideo(folder.root), join(scratch, 'backup.zip')];
    const { reached, release } = holdVideo();
    const saving = desk.backUpTo(file);
    await reached;
    await store.add(sampleLead());
    expect(await desk.backUp()).toEqual(ok());
    release();
    expect(await saving).toMatchObject({ value: { leads: 1, notices: [] } });

    const { root } = await restoredFrom(file);
    expect(readFileSync(video.in(root)).equals(video.bytes)).toBe(true);
    expect(existsSync(unused.in(root))).toBe(false);
  });

  test('gives its leads even if its video is garbled', async () => {
    const { desk, scratch } = await mirroredKiosk();
    const file = join(scratch, 'backup.zip');
    await desk.backUpTo(file);
    spoil(file);
    expect(await restoredFrom(file)).toMatchObject({
      leads: 1,
      notices: [expect.stringContaining('1 video is not whole')],
    });
  });

  test('is imported for its leads even if its videos take it past the limit on a file', async () => {
    const { desk, scratch } = await mirroredKiosk();
    const [file, other] = [join(scratch, 'backup.zip'), await kioskWith()];
    await desk.backUpTo(file);
    const limit = vi.spyOn(importLimits, 'bytes', 'get').mockReturnValue(1_000_000);
    onTestFinished(() => limit.mockRestore());
    expect(await other.take(file)).toMatchObject({ added: 1 });
  });

  test('is saved without videos that are gone or that do not fit, and says so', async () => {
    const { desk, disk, folder, scratch, video } = await mirroredKiosk();
    const file = join(scratch, 'backup.zip');
    disk.roomIn = diskWith({ freeBytes: 1e6 }).roomIn;
    expect(worded((await desk.backUpTo(file)).value).notices).toEqual([
      'It holds all but the videos, which did not fit: 3 MB must be free on the drive, which has 1 MB.',
    ]);
    expect((await restoredFrom(file)).leads).toBe(1);
    rmSync(video.in(folder.root));
    expect(worded((await desk.backUpTo(file)).value).notices).toEqual([
      expect.stringContaining('lacks 1 video'),
    ]);
  });
});
