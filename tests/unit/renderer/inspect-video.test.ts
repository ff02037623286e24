import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { maxCaptionsBytes, maxVideoBytes } from '@shared/content/video';
import { readCaptions } from '@/platform/video/captions';
import { inspectVideo } from '@/platform/video/inspect';
import { videoBytes } from '../../support/videos';

const inspect = (...pieces: Uint8Array[]) => inspectVideo(new Blob(pieces));
const refusal = (code: string, more = {}) => ({ ok: false, error: { code, ...more } });

describe('a video', () => {
  test.each([
    ['index-first.mp4', 'mp4'],
    ['index-last.mp4', 'mp4'],
    ['fragments.mp4', 'mp4'],
    ['rotated.mov', 'mp4'],
    ['sound.webm', 'webm'],
    ['recorded.webm', 'webm'],
  ])('%s is taken, with its length', async (name, container) => {
    expect(await inspect(videoBytes(name))).toEqual({
      ok: true,
      value: { container, seconds: expect.closeTo(2, 0) },
    });
  });

  test('is taken with what a phone appends to it', async () => {
    expect(await inspect(videoBytes('index-last.mp4'), Buffer.from('a trailer of its own'))).toMatchObject({
      ok: true,
    });
  });

  test.each([
    ['hevc.mov', refusal('video-is-hevc')],
    ['mpeg4.mp4', refusal('video-codec', { codec: 'mp4v' })],
    ['dolby.mp4', refusal('video-sound-codec', { codec: 'ac3' })],
    ['sound-only.mp4', refusal('video-has-no-picture')],
  ])('%s is refused with its cause', async (name, expected) => {
    expect(await inspect(videoBytes(name))).toEqual(expected);
  });

  test.each(['index-first.mp4', 'index-last.mp4', 'rotated.mov', 'sound.webm'])(
    '%s is known to be cut off, wherever that is',
    async (name) => {
      const whole = videoBytes(name);
      await fc.assert(
        fc.asyncProperty(fc.integer({ min: 8, max: whole.length - 1 }), async (length) => {
          expect(await inspect(whole.subarray(0, length))).toEqual(refusal('video-cut-off'));
        }),
      );
    },
  );

  test.each(['pictures/flag.heic', 'pictures/flag.avif', 'pictures/animated.gif', 'pdfs/no-copying.pdf'])(
    '%s is not one',
    async (name) => {
      expect(await inspect(readFileSync(`tests/fixtures/${name}`))).toEqual(refusal('not-video'));
    },
  );

  test('is refused unread when it is empty or too large', async () => {
    expect(await inspect()).toEqual(refusal('not-video'));
    expect(await inspectVideo({ size: maxVideoBytes + 1 } as Blob)).toEqual(
      refusal('video-too-large', { gigabytes: 1 }),
    );
  });
});

describe('captions', () => {
  const read = (bytes: Uint8Array | string) => readCaptions(new Blob([bytes]));
  const words = 'Sécurité gérée, à toute heure de la journée';
  const stored = `WEBVTT\n\n1\n00:00:01.000 --> 00:00:02.500\n${words}\n`;

  test.each([
    ['WebVTT', stored],
    ['with a mark and CRLF', `\ufeff${stored.replaceAll('\n', '\r\n')}`],
    ['in UTF-16', Buffer.from(`\ufeff${stored}`, 'utf16le')],
    [
      'SubRip in Windows-1252',
      Buffer.from(`1\r\n00:00:01,000 --> 00:00:02,500\r\n{\\an8}${words}\r\n`, 'latin1'),
    ],
  ])('%s become the same WebVTT', async (_, bytes) => {
    expect(await read(bytes)).toEqual({ ok: true, value: stored });
  });

  test('are refused without times, or past the limit', async () => {
    expect(await read('WEBVTT\n\nA transcript')).toEqual(refusal('not-captions'));
    expect(await read(new Uint8Array(maxCaptionsBytes + 1))).toMatchObject(refusal('captions-too-large'));
  });
});
