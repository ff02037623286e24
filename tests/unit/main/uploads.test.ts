import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { pictureUrl } from '@shared/content/parts';
import { fail, ok } from '@shared/result';
import { Uploads } from '../../../src/main/content/uploads';
import { DataFolder } from '../../../src/main/storage/data-folder';
import { realDisk } from '../../../src/main/storage/disk';
import { fixture, pngClaiming } from '../../fixtures/pictures/samples';

const png = fixture('flag.png');
let root: string;
let folder: DataFolder;
let uploads: Uploads;

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'vitrine-uploads-'));
  mkdirSync(join(root, 'uploads'));
  folder = new DataFolder(join(root, 'data'), { ...realDisk });
  uploads = new Uploads(folder, root);
});
afterEach(() => rmSync(root, { recursive: true }));

test('a picture is stored once, under the address that is answered', async () => {
  const answers = await Promise.all([uploads.addPicture(png), uploads.addPicture(png)]);
  const [name, ...others] = readdirSync(folder.path('uploads'));
  const stored = ok({ url: pictureUrl.parse(`/uploads/${name}`) });
  expect({ answers, others }).toEqual({ answers: [stored, stored], others: [] });
  expect(await uploads.read(name)).toEqual(png);
});

test.each([
  ['an empty file', 'not-png', Buffer.alloc(0)],
  ['an SVG', 'not-png', fixture('inkscape.svg')],
  ['a truncated PNG', 'not-png', png.subarray(0, -1)],
  ['a PNG taller than 4096 px', 'too-large', pngClaiming(1, 4097)],
  ['over 25 MB', 'too-large', Buffer.concat([png], 25 * 1024 * 1024 + 1)],
])('%s is refused as %s', async (_name, cause, bytes) => {
  expect(await uploads.addPicture(bytes)).toEqual(fail(cause));
  expect(existsSync(folder.path('uploads'))).toBe(false);
});

test('a failed write is reported and leaves no file', async () => {
  vi.spyOn(folder.disk, 'rename').mockRejectedValue(Object.assign(new Error(), { code: 'ENOSPC' }));
  expect(await uploads.addPicture(png)).toEqual(fail('disk-full'));
  expect(readdirSync(folder.path('uploads'))).toEqual([]);
});

test('only plain names inside the uploads folders are read', async () => {
  writeFileSync(join(root, 'uploads', 'bundled.png'), png);
  writeFileSync(join(root, 'outside.png'), png);
  expect(await uploads.read('bundled.png')).toEqual(png);
  for (const name of ['../outside.png', '..\\outside.png', 'missing.png', '']) {
    expect(await uploads.read(name)).toBeUndefined();
  }
});

test('a PDF is whole, damaged or missing', async () => {
  const whole = Buffer.from('%PDF-1.7\n%%EOF\n');
  writeFileSync(join(root, 'uploads', 'whole.pdf'), whole);
  writeFileSync(join(root, 'uploads', 'cut.pdf'), whole.subarray(0, 10));
  expect(await uploads.readPdf('whole.pdf')).toEqual(ok(whole));
  expect(await uploads.readPdf('cut.pdf')).toEqual(fail('damaged'));
  expect(await uploads.readPdf('none.pdf')).toEqual(fail('missing'));
});
