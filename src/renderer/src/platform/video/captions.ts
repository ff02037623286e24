import { maxCaptionsBytes } from '@shared/content/video';
import { decodeOutside } from '@shared/outside-text';
import { fail, ok, type Result } from '@shared/result';
import type { Message } from '@shared/wording/message';

/** SubRip differs from WebVTT in the comma before the thousandths, and in having no first line. */
const time = String.raw`(?:\d+:)?\d\d:\d\d[.,]\d{3}`;
const timing = new RegExp(String.raw`^[ \t]*(${time})[ \t]*-->[ \t]*(${time})`, 'gm');

/** Subtitle editors write a position as `{\an8}`, which a player would show as it is. */
const subRipCode = /\{\\[^{}\n]*\}/g;

/** A WebVTT or SubRip file in any encoding, as WebVTT. */
export async function readCaptions(file: Blob): Promise<Result<string, Message>> {
  if (file.size > maxCaptionsBytes)
    return fail({ code: 'captions-too-large', megabytes: maxCaptionsBytes / 2 ** 20 });
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return fail('video-unreadable');

  const text = decodeOutside(new Uint8Array(buffer)).text.replace(/\r\n?/g, '\n').trim();
  if (text.search(timing) < 0) return fail('not-captions');
  const cues = text.replace(timing, (_, from: string, to: string) =>
    `${from} --> ${to}`.replaceAll(',', '.'),
  );
  return ok(/^WEBVTT\s/.test(cues) ? `${cues}\n` : `WEBVTT\n\n${cues.replace(subRipCode, '')}\n`);
}
