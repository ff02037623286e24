import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { servicesOn, storedIn } from '../support/desk';
import { temporaryFolder } from '../support/folders';

// A fixture is a sample data folder as a release wrote it. Never edit one: add the next beside it.
test('a data folder of format 1 opens whole', async () => {
  const fixture = resolve('tests/fixtures/data-format-1');
  const root = temporaryFolder();
  cpSync(fixture, root, { recursive: true });
  const { settings, pin, content, uploads, visits } = await servicesOn(root);

  const [segment] = readdirSync(join(fixture, 'leads'));
  const stored = JSON.parse(readFileSync(join(fixture, 'leads', segment), 'utf8')).leads;
  expect(stored).toMatchObject([{ firstName: 'Amélie' }, { source: 'chat', urgent: true }]);
  expect(await storedIn(root)).toEqual({ leads: stored, problems: [] });

  expect(settings.values).toMatchObject({ 'event.name': 'Sample Expo', 'kiosk.idleSeconds': 90 });
  expect(await pin.verify('482913')).toMatchObject({ ok: true });
  expect(visits.hours).toMatchObject([{ hour: '2026-12-01T10:00+01:00', visits: 1, pages: { home: 1 } }]);

  const story = content.site.collections.stories.find(({ name }) => name === 'Sample Rename');
  expect(await uploads.read(basename(story.logo))).toEqual(readFileSync(join(fixture, story.logo)));
  expect([...settings.problems, ...content.problems, ...visits.problems]).toEqual([]);
});
