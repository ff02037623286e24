// The steps that read a pack's videos. Opening a pack only sees that they are there.

import { readFile, utimes } from 'node:fs/promises';
import { extname } from 'node:path';
import { fail, ok, type Result } from '@shared/result';
import { ignoreProgress, type Message, type OnProgress } from '@shared/wording/message';
import { asNamed, BadVideo, StoredVideos } from '../content/stored-videos';
import type { DataFolder } from '../storage/data-folder';
import { errorCode } from '../storage/disk';
import { attemptWrite, storeDurably } from '../storage/durable-write';
import { meter, readThrough, sizeOfAll } from '../storage/pieces';
import type { OpenedPack } from './open-pack';
import { entryNames, withUploadsRenamed, type PackDocuments } from './pack-format';
import { digestOf } from './pack-uploads';

function asDamage(error: unknown): Result<never, Message> {
  if (!(error instanceof BadVideo)) throw error;
  return fail({ code: 'pack-video-damaged', entry: entryNames.upload(error.video) });
}

/** For a check that writes nothing. */
export async function checkVideos(
  { videos }: OpenedPack,
  onProgress: OnProgress,
): Promise<Result<undefined, Message>> {
  const metered = meter('checking-videos', sizeOfAll(videos), onProgress);
  try {
    for (const [name, video] of videos) await readThrough(metered(asNamed(name, video)));
    return ok();
  } catch (error) {
    return asDamage(error);
  }
}

/** Never overwrites other bytes, so the kiosk shows no change until something refers to the new name. */
async function store(folder: DataFolder, bytes: Buffer, extension: string): Promise<string> {
  const digest = digestOf(bytes);
  for (let copy = 1; ; copy++) {
    const name = `${digest}${copy > 1 ? `-${copy}` : ''}${extension}`;
    const file = folder.path('uploads', name);
    const existing = await readFile(file).catch((error: unknown) => {
      if (errorCode(error) !== 'ENOENT') throw error;
    });
    const isHere = existing?.equals(bytes);
    // The address of captions has no room for a number, so damaged ones are mended where they are.
    if (isHere === false && extension !== '.vtt') continue;
    // A fresh date keeps it from the removal of stale uploads.
    await (isHere ? utimes(file, new Date(), new Date()) : storeDurably(folder.disk, file, bytes));
    return name;
  }
}

/** Stores the uploads, which changes nothing that shows. It resolves to the pack, pointing at them as they are named here. */
export async function stagePack(
  folder: DataFolder,
  { uploads, videos, documents }: OpenedPack,
  onProgress = ignoreProgress,
  inTurn: (job: () => Promise<void>) => Promise<void> = (job) => job(),
): Promise<Result<PackDocuments, Message>> {
  try {
    const copied = await new StoredVideos(folder).add(videos, onProgress);
    if (!copied.ok) return fail({ code: 'pack-not-written', cause: copied.error });
  } catch (error) {
    return asDamage(error);
  }

  const names = new Map<string, string>();
  async function storeEach(): Promise<void> {
    for (const [name, bytes] of uploads) {
      onProgress({ step: 'copying-uploads', share: names.size / uploads.size });
      names.set(name, await store(folder, bytes, extname(name)));
    }
  }
  const stored = await attemptWrite(inTurn(storeEach));
  if (!stored.ok) return fail({ code: 'pack-not-written', cause: stored.error });
  return ok({
    ...documents,
    content: withUploadsRenamed(documents.content, (name) => names.get(name) ?? name),
  });
}
