import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { chatLead, crowd, exported, formLead } from './jobs';

test.each([0, 1, 2001])('%i leads are written one a line, with the erasures', async (count) => {
  const leads = crowd(count);
  const erased = leads.map(({ id, createdAt }) => ({ id: `gone-${id}`, erasedAt: createdAt }));
  const { text, rows } = await exported('json', leads, { erased });
  expect(rows).toBe(count);
  expect(JSON.parse(text)).toEqual({
    formatVersion: 1,
    exportedAt: expect.stringMatching(/^\d{4}-.*[+-]\d\d:\d\d$/),
    leads,
    erased,
  });
  expect(text.split('\n').filter((line) => /^\{"id".*"email".*\},?$/.test(line))).toHaveLength(count);
});

test('nothing is lost, not even a field from a later version', async () => {
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: 'binary' }), async (words) => {
      const leads = [formLead({ notes: `${words}\ud83d`, later: [{ words }] }), chatLead()];
      expect(JSON.parse((await exported('json', leads)).text).leads).toEqual(leads);
    }),
  );
});

test('a long export tells how far it is', async () => {
  const onProgress = vi.fn();
  await exported('json', crowd(2000), { onProgress });
  expect(onProgress.mock.calls.map(([{ share }]) => share)).toEqual([0, 0.5]);
});
