import { z } from 'zod';

export const maxVideoBytes = 2 ** 30;

/** An uploaded video. Like every upload, it is named by the first half of its SHA-256. */
export const videoUrl = z.string().regex(/^\/uploads\/[0-9a-f]{32}\.(mp4|webm)$/);

/** Uploaded captions, as WebVTT in UTF-8. */
export const captionsUrl = z.string().regex(/^\/uploads\/[0-9a-f]{32}\.vtt$/);

export const maxCaptionsBytes = 2 ** 20;
