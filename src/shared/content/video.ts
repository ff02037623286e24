import { z } from 'zod';
import type { Language } from '../language';
import { pictureUrl } from './parts';

export const maxVideoBytes = 2 ** 30;

/** An uploaded video. Like every upload, it is named by the first half of its SHA-256. */
export const videoUrl = z.string().regex(/^\/uploads\/[0-9a-f]{32}\.(mp4|webm)$/);

/** By an upload's name, or any path that ends in it. */
export const isVideo = (path: string): boolean => /(^|\/)[0-9a-f]{32}\.(mp4|webm)$/.test(path);

/** Uploaded captions, as WebVTT in UTF-8. */
export const captionsUrl = z.string().regex(/^\/uploads\/[0-9a-f]{32}\.vtt$/);

export const maxCaptionsBytes = 2 ** 20;

/** In pixels, on its longer side. A poster fills a slide. */
export const posterSide = 1920;

/** A video with what goes with it. A block, an attract slide and a tour's stop each have these fields. */
export const clip = z.object({
  video: videoUrl,
  poster: pictureUrl.optional(),
  captionsEn: captionsUrl.optional(),
  captionsFr: captionsUrl.optional(),
  captionsAr: captionsUrl.optional(),
});
export type Clip = z.infer<typeof clip>;

export const captionFields = {
  en: 'captionsEn',
  fr: 'captionsFr',
  ar: 'captionsAr',
} as const satisfies Record<Language, keyof Clip>;

/** The clip alone, out of whatever holds one. */
export function clipOf({ video, poster, captionsEn, captionsFr, captionsAr }: Clip): Clip {
  return { video, poster, captionsEn, captionsFr, captionsAr };
}
