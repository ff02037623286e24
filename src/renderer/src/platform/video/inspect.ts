import { BlobSource, Input, MATROSKA, MP4, QTFF, WEBM, type InputTrack } from 'mediabunny';
import { rasterFormat } from '@shared/content/raster';
import { maxVideoBytes } from '@shared/content/video';
import { fail, ok, type Result } from '@shared/result';
import type { Message } from '@shared/wording/message';
import { containerOf, isWhole, type Container } from './container';

/** What Electron decodes by itself. HEVC needs the right graphics card, which the next unit may lack. */
const playable = {
  video: ['avc', 'vp8', 'vp9', 'av1'],
  audio: ['aac', 'opus', 'vorbis', 'mp3', 'flac', 'pcm-s16', 'pcm-s16be', 'pcm-s24', 'pcm-s24be', 'pcm-f32'],
};

/** mediabunny's name for it, or else the file's own. */
async function codecOf(track: InputTrack): Promise<string> {
  const name = (await track.getCodec()) ?? (await track.getInternalCodecId());
  return typeof name === 'string' ? name.slice(0, 30) : 'unknown';
}

async function secondsIn(input: Input): Promise<Result<number, Message>> {
  const picture = await input.getPrimaryVideoTrack();
  if (!picture) return fail('video-has-no-picture');
  const codec = await codecOf(picture);
  if (codec === 'hevc') return fail('video-is-hevc');
  if (!playable.video.includes(codec)) return fail({ code: 'video-codec', codec });

  // A phone adds a spatial track beside the plain one, and Chromium plays the first that it can.
  const sounds = await Promise.all((await input.getAudioTracks()).map(codecOf));
  if (sounds[0] && !sounds.some((sound) => playable.audio.includes(sound)))
    return fail({ code: 'video-sound-codec', codec: sounds[0] });
  return ok(await picture.computeDuration());
}

/** What a file is by its content, and whether every unit can play it. It reads only the index, and decodes nothing. */
export async function inspectVideo(
  file: Blob,
): Promise<Result<{ container: Container; seconds: number }, Message>> {
  if (file.size > maxVideoBytes) return fail({ code: 'video-too-large', gigabytes: maxVideoBytes / 2 ** 30 });
  const input = new Input({ source: new BlobSource(file), formats: [MP4, QTFF, WEBM, MATROSKA] });
  try {
    const container = await containerOf(file);
    if (!container) return fail('not-video');
    if (!(await isWhole[container](file)))
      return fail((await isPicture(file)) ? 'not-video' : 'video-cut-off');
    const seconds = await secondsIn(input);
    return seconds.ok ? ok({ container, seconds: seconds.value }) : seconds;
  } catch (error) {
    return fail(error instanceof DOMException ? 'video-unreadable' : 'video-damaged');
  } finally {
    input.dispose();
  }
}

/** A HEIC or AVIF photograph starts as an MP4 does. */
async function isPicture(file: Blob): Promise<boolean> {
  return rasterFormat(new Uint8Array(await file.slice(0, 64).arrayBuffer())) !== undefined;
}
