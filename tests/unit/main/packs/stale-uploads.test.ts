import { cpSync, mkdirSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { removeStaleUploads } from '../../../../src/main/packs/stale-uploads';
import { servicesOn } from '../../../support/desk';
import { temporaryFolder } from '../../../support/folders';
import { brandedKiosk, content, packOf } from './kiosks';

const uploadsIn = (root: string) => readdirSync(join(root, 'uploads'));

function addStrayAndAge(root: string) {
  writeFileSync(join(root, 'uploads/stray.png'), '');
  for (const name of uploadsIn(root)) utimesSync(join(root, 'uploads', name), 0, 0);
}

test('only old uploads go that nothing has referred to since the start, not even the undo', async () => {
  const { root } = await brandedKiosk('Old', 'white');
  await content(root, ['import', await packOf((await brandedKiosk('Acme')).root)]);
  const used = uploadsIn(root);
  addStrayAndAge(root);
  writeFileSync(join(root, 'uploads/fresh.png'), '');

  const services = await servicesOn(root);
  await removeStaleUploads(services, () => services.content.replace({}));
  expect(uploadsIn(root)).toEqual([...used, 'fresh.png'].sort());
});

test('a video that is in use stays, with its poster and captions', async () => {
  const root = temporaryFolder();
  cpSync('tests/fixtures/data-format-3-videos', root, { recursive: true });
  const used = uploadsIn(root);
  writeFileSync(join(root, `uploads/${'0'.repeat(32)}.mp4`), '');
  addStrayAndAge(root);
  await removeStaleUploads(await servicesOn(root), async () => undefined);
  expect(uploadsIn(root)).toEqual(used);
});

test.each([
  ['content.json', '{'],
  ['tours.json', '{"formatVersion":5}'],
  ['pack-undo.json', '{'],
  ['set-aside/settings.json.0a1b.damaged', '{'],
])('nothing goes while %s is in doubt', async (name, text) => {
  const { root } = await brandedKiosk('Acme');
  addStrayAndAge(root);
  mkdirSync(dirname(join(root, name)), { recursive: true });
  writeFileSync(join(root, name), text);
  await removeStaleUploads(await servicesOn(root), async () => undefined);
  expect(uploadsIn(root)).toHaveLength(3);
});
