import type { Clip } from '@shared/content/video';
import { videoChunkBytes } from '@shared/ipc/videos';
import { fail, ok, type Coded, type Result } from '@shared/result';
import type { Message, OnProgress } from '@shared/wording/message';
import { call } from '../ipc/call';
import type { Container } from './container';
import { tryVideo } from './trial';

interface Watching {
  onProgress: OnProgress;
  signal: AbortSignal;
}

const notStored = (cause: Coded) => fail({ code: 'upload-not-stored', cause });

/** Each chunk waits for the one before, so only one is ever in memory. */
async function copy(
  file: Blob,
  extension: Container,
  { onProgress, signal }: Watching,
): Promise<Result<string, Message>> {
  const begun = await call('videos.begin', { size: file.size, extension });
  if (!begun.ok)
    return begun.error.code === 'no-room-for-video' ? fail(begun.error.code) : notStored(begun.error);

  const { token } = begun.value;
  for (let at = 0; ; at += videoChunkBytes) {
    onProgress({ step: 'copying-video', share: at / file.size });
    const chunk = file.slice(at, at + videoChunkBytes);
    const buffer = await chunk.arrayBuffer().catch(() => undefined);
    if (!buffer || signal.aborted) {
      await call('videos.cancel', { token });
      return fail(buffer ? 'cancelled' : 'video-unreadable');
    }
    const sent = await call('videos.append', { token, bytes: new Uint8Array(buffer) });
    if (!sent.ok) return notStored(sent.error);
    if (sent.value.url) return ok(sent.value.url);
  }
}

/** Nothing is copied until the video has been seen to play. */
export async function uploadVideo(file: Blob, watching: Watching): Promise<Result<Clip, Message>> {
  const { inspectVideo } = await import('./inspect');
  const found = await inspectVideo(file);
  if (!found.ok) return found;
  const frame = await tryVideo(file, found.value.seconds);
  if (!frame.ok) return frame;

  const video = await copy(file, found.value.container, watching);
  if (!video.ok) return video;
  const poster = await call('staff.uploadPicture', {
    bytes: new Uint8Array(await frame.value.arrayBuffer()),
  });
  return poster.ok ? ok({ video: video.value, poster: poster.value.url }) : notStored(poster.error);
}

/** Answers with the stored file's address. */
export async function uploadCaptions(file: Blob): Promise<Result<string, Message>> {
  const { readCaptions } = await import('./captions');
  const text = await readCaptions(file);
  if (!text.ok) return text;
  const stored = await call('videos.addCaptions', { text: text.value });
  return stored.ok ? ok(stored.value.url) : notStored(stored.error);
}
