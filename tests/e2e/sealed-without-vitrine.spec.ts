import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { test } from '../support/stand';

const page = readFileSync('docs/sealing.md', 'utf8').split('## Read the leads without Vitrine')[1];
const block = (language: string) => page.split(`\`\`\`${language}\n`)[1].split('```')[0];
const [, reading] = /`(node read-leads[^`]+)`/.exec(page);

function readLeadsIn(cwd: string) {
  writeFileSync(join(cwd, 'read-leads.mjs'), block('js'));
  const lines = execFileSync('sh', ['-c', reading], { cwd, encoding: 'utf8' }).trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}

test.skip(process.platform !== 'linux', "It runs Debian's age");

test('the manual reads what `vitrine seal` has sealed, with only age, Node and the passphrase', async ({
  stand,
}) => {
  const [cwd, passphrase] = [stand.dataDir, 'un été à Sousse'];
  cpSync('tests/fixtures/data-format-1', cwd, { recursive: true });
  const before = readLeadsIn(cwd);
  const sealed = await stand.command(['seal', '--passphrase-file', '-'], `${passphrase.normalize('NFD')}\n`);
  expect(sealed.code).toBe(0);

  // age reads a passphrase only from a terminal, which script gives it.
  const terminal = spawn('script', ['-qec', block('sh'), '/dev/null'], { cwd });
  let screen = '';
  terminal.stdout.on('data', (shown) => {
    const wasAsked = screen.includes('Enter passphrase');
    screen += shown;
    if (!wasAsked && screen.includes('Enter passphrase')) terminal.stdin.write(`${passphrase}\n`);
  });
  expect((await once(terminal, 'close'))[0], screen).toBe(0);

  expect(readFileSync(join(cwd, 'key.txt'), 'utf8').trim()).toBe(sealed.stdout.trim().split('\n').at(-1));
  expect(before).toHaveLength(2);
  expect(readLeadsIn(cwd)).toEqual(before);
});

test('and a released folder, with the recovery key as Vitrine saves it', ({ stand }) => {
  cpSync('tests/fixtures/data-format-4-sealed', stand.dataDir, { recursive: true });
  cpSync('tests/fixtures/sealed-keys/recovery-key.txt', join(stand.dataDir, 'key.txt'));
  expect(readLeadsIn(stand.dataDir)).toContainEqual(
    expect.objectContaining({ lastName: 'Samplefirst', company: 'شركة المثال', notes: 'Call on Monday' }),
  );
});
