import { posterSide } from '@shared/content/video';
import { fail, ok, type Result } from '@shared/result';
import { attachSource } from './source';

/** For one frame, on a slow PC and from a slow drive. */
const patienceMs = 60_000;

/** Many videos open on black, or on a fade. These seconds are tried in turn. */
const posterTimes = [1, 3, 6, 10];

/** The spread of brightness, out of 255, from which a frame shows something. */
const enoughContrast = 24;

function until(video: HTMLVideoElement, event: 'loadeddata' | 'seeked'): Promise<void> {
  const { promise, resolve, reject } = Promise.withResolvers<undefined>();
  const timer = setTimeout(reject, patienceMs);
  video.addEventListener(event, () => resolve(undefined), { once: true });
  video.onerror = reject;
  if (video.error) reject(video.error);
  return promise.finally(() => clearTimeout(timer));
}

function seek(video: HTMLVideoElement, seconds: number): Promise<void> {
  video.currentTime = seconds;
  return until(video, 'seeked');
}

/** Upright, as it plays. */
function frameOf(video: HTMLVideoElement, longSide: number): OffscreenCanvas {
  const scale = Math.min(1, longSide / Math.max(video.videoWidth, video.videoHeight));
  const frame = new OffscreenCanvas(
    Math.ceil(video.videoWidth * scale),
    Math.ceil(video.videoHeight * scale),
  );
  frame.getContext('2d')?.drawImage(video, 0, 0, frame.width, frame.height);
  return frame;
}

function contrastOf(frame: OffscreenCanvas): number {
  const pixels = frame.getContext('2d')?.getImageData(0, 0, frame.width, frame.height).data ?? [];
  const greens = [...pixels].filter((_, place) => place % 4 === 1);
  const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
  const middle = mean(greens);
  return Math.sqrt(mean(greens.map((green) => (green - middle) ** 2)));
}

async function posterOf(video: HTMLVideoElement, seconds: number): Promise<Blob> {
  let best = { contrast: -1, frame: new OffscreenCanvas(1, 1) };
  for (const time of new Set(posterTimes.map((each) => Math.min(each, seconds / 2)))) {
    await seek(video, time);
    const contrast = contrastOf(frameOf(video, 64));
    if (contrast > best.contrast) best = { contrast, frame: frameOf(video, posterSide) };
    if (contrast >= enoughContrast) break;
  }
  return best.frame.convertToBlob();
}

/** Has the real player decode the video's start and its end. It answers with a poster, as a PNG. */
export async function tryVideo(file: Blob, seconds: number): Promise<Result<Blob, 'video-damaged'>> {
  const video = Object.assign(document.createElement('video'), { muted: true, preload: 'auto' });
  const address = URL.createObjectURL(file);
  const detach = attachSource(video, address);
  try {
    await until(video, 'loadeddata');
    // With a picture that it cannot decode, Chromium plays the sound alone.
    if (video.videoWidth === 0) return fail('video-damaged');
    const poster = await posterOf(video, seconds);
    await seek(video, Math.max(seconds / 2, seconds - 0.5));
    return ok(poster);
  } catch {
    return fail('video-damaged');
  } finally {
    detach();
    URL.revokeObjectURL(address);
  }
}
