import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { filesHolding } from '../support/desk';
import { runCommand } from '../support/launch';
import { contactDraft, message } from '../support/leads';
import { passphrase } from '../support/sealed';
import { test } from '../support/stand';

test('a sealed unit’s mirror restores on a spare PC without the passphrase, which then unlocks it', async ({
  stand,
}) => {
  const [mirror, spare, secret, exported] = ['mirror', 'spare', 'secret', 'leads.json'].map((name) =>
    join(stand.scratch, name),
  );
  const onSpare = (...args: string[]) => runCommand([...args, '--data-dir', spare]);
  mkdirSync(mirror);
  writeFileSync(secret, `${passphrase}\n`);
  await stand.configure({ 'backup.mirror': mirror });
  expect(await stand.command(['seal', '--passphrase-file', secret])).toMatchObject({ code: 0 });

  const { page } = await stand.open({ size: { width: 800, height: 600 } });
  const submit = (draft) => window.vitrine.invoke('leads.submit', draft, { version: 2 });
  expect(await page.evaluate(submit, contactDraft())).toMatchObject({ ok: true });
  // Quitting backs up and mirrors.
  await stand.closeAll();

  const [place] = readdirSync(mirror);
  expect(await onSpare('restore', join(mirror, place))).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('1 added, 0 updated, 0 skipped'),
    stderr: expect.stringContaining('is sealed from then on'),
  });
  for (const folder of [mirror, spare])
    expect(filesHolding(folder, [message.email, message.lastName, message.phoneNumber])).toEqual([]);

  const exporting = ['export', '--format', 'json', '--out', exported];
  expect(await onSpare(...exporting)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--unlock-file'),
  });
  expect(await onSpare(...exporting, '--unlock-file', secret)).toMatchObject({ code: 0 });
  expect(JSON.parse(readFileSync(exported, 'utf8')).leads).toMatchObject([message]);
});
