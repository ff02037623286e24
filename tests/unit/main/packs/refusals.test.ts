import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { packKind } from '../../../../src/main/packs/pack-format';
import { pack } from '../../../../src/main/storage/archive';
import { aTour, brandedKiosk, content, newRoot, packOf, pdf, picture, stateOf } from './kiosks';

type Entries = Record<string, Uint8Array>;
type Spoil = (entries: Entries) => Uint8Array;

const text = (value: unknown) => Buffer.from(typeof value === 'string' ? value : JSON.stringify(value));
const logoIn = (entries: Entries) => Object.keys(entries).find((name) => name.endsWith('.png'));

/** With a manifest that agrees. An entry given as nothing is left out. */
function repacked(entries: Entries, changes = {}, kind = packKind) {
  const files = Object.entries({ ...entries, ...changes, 'manifest.json': undefined });
  return pack(kind, new Map(files.filter(([, bytes]) => bytes)));
}

const changing =
  (name: string, value: unknown): Spoil =>
  (entries) =>
    repacked(entries, { [name]: text(value) });
const adding =
  (name: string, options = {}): Spoil =>
  (entries) =>
    zipSync({ ...entries, [name]: [text('x'), options] });

/** Rewrites the size that the directory gives for the last entry. */
function declaring(size: number, zip: Uint8Array) {
  const bytes = Buffer.from(zip);
  bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24);
  return bytes;
}

/** Marks the last entry as encrypted. */
function withPassword(zip: Uint8Array) {
  const bytes = Buffer.from(zip);
  bytes[bytes.lastIndexOf('PK\x01\x02') + 8] |= 1;
  return bytes;
}

const cases: [string, Spoil, string][] = [
  ['an empty file', () => text(''), 'not a content pack'],
  [
    'edits nested 10,000 deep',
    changing('content.json', `{"formatVersion":1,"edits":${'['.repeat(10_000)}${']'.repeat(10_000)}}`),
    'nested deeper than the limit of 100 levels',
  ],
  ['another zip', () => zipSync({ 'a.txt': text('a') }), 'not a content pack'],
  ['a backup', (all) => repacked(all, {}, { name: 'vitrine-backup', version: 1 }), 'is a backup'],
  ['a JSON export', () => text({ formatVersion: 1, leads: [] }), 'lead export'],
  ['a CSV export', () => text('\ufeffFirst name;Email\r\n'), 'lead export'],
  ['a workbook', () => readFileSync('tests/fixtures/lists/organiser-openpyxl.xlsx'), 'lead export'],
  ['one cut off', (all) => zipSync(all).subarray(0, -40), 'cut off'],
  ['a bad checksum', (all) => zipSync({ ...all, 'tours.json': text('{}') }), 'checksum'],
  ['invalid JSON', changing('content.json', '{'), 'not valid JSON'],
  ['an invalid setting', changing('settings.json', { values: { 'brand.email': 'x' } }), 'brand.email'],
  ['a missing upload', (all) => repacked(all, { [logoIn(all)]: undefined }), '.png" is missing'],
  ['a PDF as a picture', (all) => repacked(all, { [logoIn(all)]: pdf }), 'its name says'],
  ['another picture', (all) => repacked(all, { [logoIn(all)]: picture('white') }), 'its name says'],
  ['a newer pack', (all) => repacked(all, {}, { ...packKind, version: 4 }), 'newer version'],
  ['a newer document', changing('tours.json', { formatVersion: 4 }), 'newer version'],
  ['a huge unlisted entry', (all) => declaring(500_000_000, adding('extra')(all)), 'limit of 500 MB'],
  ['an understated size', (all) => declaring(0, adding('extra')(all)), '"extra" is garbled'],
  ['a password', (all) => withPassword(zipSync(all)), 'has a password'],
  [
    'no manifest',
    (all) => zipSync({ 'vitrine-pack.json': all['vitrine-pack.json'] }),
    'manifest.json is missing',
  ],
  ['a bad manifest', (all) => zipSync({ ...all, 'manifest.json': text('{') }), 'manifest.json is not valid'],
  [
    'another program’s manifest',
    () => zipSync({ 'manifest.json': text({ name: 'x' }) }),
    'not a content pack',
  ],
  ['a link', adding('link', { os: 3, attrs: 0o120777 * 0x10000 }), 'points outside'],
  ...['../x', 'uploads/../../x', '/x', 'C:x', 'uploads\\x'].map((name) => [
    name,
    adding(name),
    'points outside',
  ]),
];

let soundPack: Buffer | undefined;

async function spoiltPack(spoil: Spoil) {
  soundPack ??= readFileSync(await packOf((await brandedKiosk('Acme')).root));
  const file = `${newRoot()}.zip`;
  writeFileSync(file, await spoil(unzipSync(soundPack)));
  return file;
}

test.each(cases)('%s is refused, and no data folder is made', async (_name, spoil, cause) => {
  const root = newRoot();
  await expect(content(root, ['import', await spoiltPack(spoil)])).rejects.toThrow(cause);
  expect(existsSync(root)).toBe(false);
});

test.each(['utf8', 'utf16le'] as const)(
  'documents in %s, with a BOM and CRLF, are not refused',
  async (encoding) => {
    const resaved = (bytes: Uint8Array) =>
      Buffer.from(`\ufeff${Buffer.from(bytes).toString().replaceAll('\n', '\r\n')}`, encoding);
    const file = await spoiltPack((all) => {
      const documents = Object.entries(all).filter(([name]) => name.endsWith('.json'));
      return repacked(all, Object.fromEntries(documents.map(([name, bytes]) => [name, resaved(bytes)])));
    });
    expect(await content(newRoot(), ['import', file])).toContain('Brand: Acme');
  },
);

test('a pack that names a device’s settings or a lead’s tour changes neither', async () => {
  const file = await spoiltPack((all) =>
    repacked(all, {
      'settings.json': text({
        values: { 'device.name': 'theirs', 'kiosk.display': 'bad', 'backup.mirror': '/x' },
      }),
      'tours.json': text({
        tours: [aTour('private-white'), aTour('theirs', { leadId: 'a' })],
        removed: [],
        order: [],
      }),
    }),
  );
  const { root } = await brandedKiosk('Old', 'white');
  await content(root, ['import', file]);
  expect((await stateOf(root)).settings).toMatchObject({
    'device.name': 'private-stand-white',
    'backup.mirror': '/private/white',
  });
  expect(JSON.parse(readFileSync(`${root}/tours.json`, 'utf8')).tours).toMatchObject([
    { leadId: 'private-lead' },
  ]);
});

test('a kiosk whose own file is from a newer version is left alone', async () => {
  const { root } = await brandedKiosk('Old', 'white');
  writeFileSync(`${root}/tours.json`, '{"formatVersion":5}');
  const before = await stateOf(root);
  await expect(content(root, ['import', await spoiltPack(repacked)])).rejects.toThrow('newer version');
  expect(await stateOf(root)).toEqual(before);
});
