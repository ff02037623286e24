import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fail, ok } from '@shared/result';
import { readBundledContent } from '../../../src/main/content/bundled-site';
import { ContentStore } from '../../../src/main/content/content-store';
import { DataFolder } from '../../../src/main/storage/data-folder';
import { realDisk } from '../../../src/main/storage/disk';

const bundled = readBundledContent('resources');
const [story] = bundled.collections.stories;
const [client] = bundled.collections.clients;

let folder: DataFolder;
const open = () => ContentStore.open(folder, bundled);
const firstStory = (store: ContentStore) => store.site.collections.stories[0];

beforeEach(() => {
  folder = new DataFolder(mkdtempSync(join(tmpdir(), 'vitrine-content-')), { ...realDisk });
});
afterEach(() => rmSync(folder.root, { recursive: true }));

test('edits made at once all survive a restart, and no other content is copied', async () => {
  const store = await open();
  await Promise.all([
    store.change({ type: 'set', id: story.id, values: { name: 'Ours' } }),
    store.change({ type: 'set', id: story.id, values: { logo: '/uploads/a.png' } }),
  ]);
  expect(firstStory(await open())).toEqual({ ...story, name: 'Ours', logo: '/uploads/a.png' });
  expect(readFileSync(folder.path('overlay'), 'utf8')).not.toContain(story.project);
});

test('reverting one entry leaves the others edited', async () => {
  const store = await open();
  await store.change({ type: 'set', id: story.id, values: { name: 'Ours' } });
  await store.change({ type: 'set', id: client.id, values: { name: 'Theirs' } });
  expect(await store.change({ type: 'revert', id: story.id })).toEqual(ok());
  const reopened = await open();
  expect(firstStory(reopened)).toEqual(story);
  expect(reopened.editedIds).toEqual([client.id]);
});

test('an unknown entry, or a field that it lacks, is refused and nothing is written', async () => {
  const store = await open();
  expect(await store.change({ type: 'set', id: 'story.nobody', values: { name: 'Ours' } })).toEqual(
    fail('no-such-field'),
  );
  expect(
    await store.change({ type: 'set', id: client.id, values: { name: 'Ours', results: 'None' } }),
  ).toEqual(fail('no-such-field'));
  expect(readdirSync(folder.root)).toEqual([]);
});

test('a full disk changes nothing, and a retry works', async () => {
  const store = await open();
  vi.spyOn(folder.disk, 'writeAndFlush').mockRejectedValueOnce(
    Object.assign(new Error(), { code: 'ENOSPC' }),
  );
  expect(await store.change({ type: 'set', id: story.id, values: { name: 'Ours' } })).toEqual(
    fail('disk-full'),
  );
  expect(firstStory(store)).toEqual(story);
  expect(await store.change({ type: 'set', id: story.id, values: { name: 'Ours' } })).toEqual(ok());
});

test('a damaged file shows the bundled site, and is set aside by the next edit', async () => {
  writeFileSync(folder.path('overlay'), '{"edits": {"story.');
  const store = await open();
  expect(bundled).toMatchObject(store.site);
  expect(store.problems).toMatchObject([{ kind: 'damaged' }]);
  await store.change({ type: 'set', id: story.id, values: { name: 'Ours' } });
  expect(await folder.setAsideFiles()).toHaveLength(1);
});

test('a file from a newer version is never overwritten', async () => {
  const newer = '{"formatVersion": 99, "edits": {}}';
  writeFileSync(folder.path('overlay'), newer);
  expect(await (await open()).change({ type: 'set', id: story.id, values: { name: 'Ours' } })).toEqual(
    fail('newer-format'),
  );
  expect(readFileSync(folder.path('overlay'), 'utf8')).toBe(newer);
});

test('undo takes back one step at a time, with a run of typing as one, and redo brings it again', async () => {
  const store = await open();
  for (const name of ['O', 'Our', 'Ours'])
    await store.change({ type: 'set', id: story.id, values: { name } });
  await store.change({ type: 'revert', id: 'site' });
  await store.undo();
  expect(firstStory(await open()).name).toBe('Ours');
  await store.undo();
  expect(store.edits).toEqual({});
  expect(store.history).toMatchObject({ canUndo: false, canRedo: true });
  await store.redo();
  expect(firstStory(store).name).toBe('Ours');
});
