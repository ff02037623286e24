import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { keepingParts, rewordings } from '@shared/content/keeping';
import { languages } from '@shared/language';
import { bundledTranslations, readBundledContent } from '../../../src/main/content/bundled-site';
import { ContentStore } from '../../../src/main/content/content-store';
import { DataFolder } from '../../../src/main/storage/data-folder';
import { temporaryFolder } from '../../support/folders';

const resources = resolve('resources');
const translations = bundledTranslations(resources);

async function unit() {
  const state = { keeping: 'plain' };
  const content = await ContentStore.open(
    new DataFolder(temporaryFolder()),
    readBundledContent(resources),
    () => state.keeping,
  );
  const read = (language) => JSON.stringify(content.resolved(translations(language)));
  return { state, content, read };
}

test.each(languages)(
  'in %s, what visitors read follows the sealing and the fleet, there and back',
  async (language) => {
    const { state, read } = await unit();
    const plain = read(language);
    for (const keeping of ['sealed', 'fleet']) {
      state.keeping = keeping;
      for (const [bundled, instead] of rewordings[keeping].map((each) => each[language])) {
        expect(plain).toContain(bundled);
        expect(read(language)).toContain(instead);
        expect(read(language)).not.toContain(bundled);
      }
    }
    state.keeping = 'plain';
    expect(read(language)).toBe(plain);
  },
);

test('in a fleet no page says that the screen is offline, or that it sends nothing', async () => {
  const { state, read } = await unit();
  const alone = /screen (is|works) offline|sends nothing|on this device and uses|does not encrypt/g;
  expect(read('en').match(alone)).toHaveLength(5);
  state.keeping = 'fleet';
  expect(read('en').match(alone)).toBeNull();
});

test('a notice that the admin has added to still follows, and their edit is stored as they wrote it', async () => {
  const { state, content } = await unit();
  const notice = `${content.site.leadForm.notice} Thank you.`;
  await content.change({ type: 'set', id: 'lead-form', values: { notice } });
  state.keeping = 'fleet';
  expect(content.site.leadForm.notice).toMatch(/encrypted, on its devices and its server.* Thank you\.$/);
  expect(content.outline.parts.get('lead-form').values.notice).toBe(notice);
  expect(keepingParts.filter((id) => content.outline.parts.has(id))).toEqual(keepingParts);
});
