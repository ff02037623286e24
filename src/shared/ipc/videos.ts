import { z } from 'zod';
import { captionsUrl, maxCaptionsBytes, maxVideoBytes, videoUrl } from '../content/video';
import { forPresenter, nothing, written } from './rule';

/** Small enough that main takes one in without a pause that anyone notices. */
export const videoChunkBytes = 2 ** 20;

const upload = z.object({ token: z.uuid() });
const chunk = z.custom<Uint8Array>((value) => value instanceof Uint8Array && value.length <= videoChunkBytes);

/** The videos' part of the IPC table. A window sends no path, so it sends the file itself, a chunk at a time. */
export const videoChannels = {
  /** It takes the place of an upload that is under way. */
  'videos.begin': forPresenter(
    z.object({ size: z.int().min(1).max(maxVideoBytes), extension: z.enum(['mp4', 'webm']) }),
    written(upload, 'no-room-for-video'),
  ),
  /** The chunk that completes the file is answered with its address. */
  'videos.append': forPresenter(
    upload.extend({ bytes: chunk }),
    written(z.object({ url: videoUrl.optional() }), 'cancelled', 'too-large'),
  ),
  'videos.cancel': forPresenter(upload, nothing),
  'videos.addCaptions': forPresenter(
    z.object({ text: z.string().startsWith('WEBVTT').max(maxCaptionsBytes) }),
    written(z.object({ url: captionsUrl }), 'too-large'),
  ),
};
