import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { leadsPerSegment, LeadStore } from '../../../src/main/leads/lead-store';
import { DataFolder } from '../../../src/main/storage/data-folder';
import { deskOn, storedIn } from '../../support/desk';
import { temporaryFolder, watchedDisk } from '../../support/folders';
import { sampleLead } from '../../support/leads';

function setUp() {
  const watched = watchedDisk();
  const folder = new DataFolder(join(temporaryFolder(), 'data'), watched.disk);
  const files = (name: 'leads' | 'setAside') =>
    readdirSync(folder.path(name)).map((file) => folder.path(name, file));
  const afterRestart = () => storedIn(folder.root);
  const repair = () => deskOn(folder).problems();
  return { ...watched, folder, files, afterRestart, repair, store: new LeadStore(folder) };
}

describe('saving', () => {
  test('a lead is confirmed only after the file is flushed, renamed, and its folder flushed', async () => {
    const { store, steps, folder, files } = setUp();
    await store.add(sampleLead());

    const temporary = steps.find(([step]) => step === 'writeAndFlush')![1];
    expect(steps.filter(([step]) => step !== 'remove')).toEqual([
      ['makeFolder', folder.path('leads')],
      ['flushFolder', folder.root],
      ['flushFolder', dirname(folder.root)],
      ['writeAndFlush', temporary, expect.any(String)],
      ['rename', temporary, files('leads')[0]],
      ['flushRenamed', files('leads')[0]],
      ['flushFolder', folder.path('leads')],
    ]);
  });

  test('concurrent submissions are each stored once, in bounded segments', async () => {
    const { store, files, afterRestart } = setUp();
    const leads = Array.from({ length: leadsPerSegment * 2 + 1 }, () => sampleLead());

    const outcomes = await Promise.all([...leads, ...leads].map((lead) => store.add(lead)));

    expect(outcomes.every(({ ok }) => ok)).toBe(true);
    expect(await afterRestart()).toEqual({ leads, problems: [] });
    expect(files('leads').map((file) => JSON.parse(readFileSync(file, 'utf8')).leads.length)).toEqual([
      50, 50, 1,
    ]);
  });

  test.each([
    ['writeAndFlush', 'ENOSPC', 'disk-full'],
    ['writeAndFlush', 'EROFS', 'read-only'],
    ['writeAndFlush', 'EACCES', 'read-only'],
    ['rename', 'ENOSPC', 'disk-full'],
    ['flushRenamed', 'EIO', 'disk-error'],
    ['flushFolder', 'EIO', 'disk-error'],
  ] as const)('when %s fails with %s, a retry stores the lead once', async (step, code, error) => {
    const { store, failAt, clearFaults, files } = setUp();
    const [first, second] = [sampleLead(), sampleLead()];
    await store.add(first);

    failAt(step, code);
    expect(await store.add(second)).toEqual({ ok: false, error: { code: error } });
    expect(store.saveFailure).toBe(error);
    expect(files('leads')).toHaveLength(1);

    clearFaults();
    const corrected = { ...second, company: 'Corrected' };
    expect(await store.add(corrected)).toMatchObject({ ok: true });
    expect(store.saveFailure).toBeUndefined();
    expect(JSON.parse(readFileSync(files('leads')[0], 'utf8')).leads).toEqual([first, corrected]);
  });

  test('a rename that a virus scanner holds up is tried again', async () => {
    const { store, failAt } = setUp();
    failAt('rename', 'EPERM', 2);
    expect(await store.add(sampleLead())).toMatchObject({ ok: true });
  });

  test('capture goes on after the folder is deleted', async () => {
    const { store, folder, afterRestart } = setUp();
    await store.add(sampleLead());
    rmSync(folder.root, { recursive: true });
    await store.add(sampleLead());
    expect((await afterRestart()).leads).toHaveLength(2);
  });

  test('two stores on one folder lose nothing, and a lead sent to both is read once', async () => {
    const { store, folder, afterRestart } = setUp();
    const other = new LeadStore(new DataFolder(folder.root));
    const leads = [sampleLead(), sampleLead(), sampleLead()];
    await Promise.all([store.add(leads[0]), other.add(leads[1]), store.add(leads[2]), other.add(leads[2])]);
    expect((await afterRestart()).leads).toEqual(leads);
  });

  test.skipIf(process.platform === 'win32')('files are private to the OS user', async () => {
    const { store, folder, files } = setUp();
    await store.add(sampleLead());
    const modes = [folder.root, folder.path('leads'), ...files('leads')].map(
      (path) => statSync(path).mode & 0o777,
    );
    expect(modes).toEqual([0o700, 0o700, 0o600]);
  });

  test('the temporary file of a killed write is removed, and nothing else', async () => {
    const { store, folder, files } = setUp();
    await store.add(sampleLead());
    writeFileSync(folder.path('leads', 'notes.tmp'), 'not ours');
    const before = files('leads');
    writeFileSync(folder.path('leads', '.vitrine-0a1b2c.tmp'), 'personal data');
    await folder.removeLeftovers();
    expect(files('leads')).toEqual(before);
  });
});

describe('a file that changed on disk', () => {
  async function withSegment(change: (text: string) => string | Buffer) {
    const context = setUp();
    const leads = ['One', 'Two', 'Three'].map((company) => sampleLead({ company }));
    for (const lead of leads) await context.store.add(lead);
    const [file] = context.files('leads');
    writeFileSync(file, change(readFileSync(file, 'utf8')));
    return { ...context, leads, file, bytes: readFileSync(file), store: new LeadStore(context.folder) };
  }

  const damage: [string, (text: string) => string | Buffer, number[]][] = [
    ['empty', () => '', []],
    ['all zeros', (text) => Buffer.alloc(text.length), []],
    ['null', () => 'null', []],
    ['an empty object', () => '{}', []],
    ['an empty list', () => '[]', []],
    ['cut off', (text) => text.slice(0, text.indexOf('Three')), [0, 1]],
    ['missing its start', (text) => text.slice(60), [1, 2]],
    ['zeroed in the middle', (text) => text.replace('"Two"', '\0\0\0\0\0'), [0, 2]],
    ['short of a quote', (text) => text.replace('"One"', '"One'), [1, 2]],
    ['holding a number for a lead', (text) => text.replace(/^.*"Two".*$/m, '2,'), [0, 2]],
    ['followed by junk', (text) => `${text}junk`, [0, 1, 2]],
    ['re-indented and cut off', (text) => JSON.stringify(JSON.parse(text), null, 2).slice(0, -40), [0, 1]],
  ];

  test.each(damage)(
    '%s: it is set aside, the rest opens, and capture goes on',
    async (_kind, change, kept) => {
      const { store, leads, file, bytes, files, folder, afterRestart, repair } = await withSegment(change);
      const readable = kept.map((index) => leads[index]);

      expect(await afterRestart()).toEqual({ leads: readable, problems: [{ kind: 'damaged', file }] });
      expect(readFileSync(file)).toEqual(bytes);

      const next = sampleLead();
      await Promise.all([repair(), store.add(next)]);

      expect(files('setAside').map((copy) => readFileSync(copy))).toEqual([bytes]);
      expect(await folder.setAsideFiles()).toEqual([{ kind: 'set-aside', file: files('setAside')[0] }]);
      expect(await afterRestart()).toEqual({ leads: [...readable, next], problems: [] });
    },
  );

  test('a spoilt field costs that field, and not the lead', async () => {
    const { afterRestart, leads } = await withSegment((text) => text.replace('"Two"', '2'));
    expect(await afterRestart()).toEqual({
      leads: leads.with(1, { ...leads[1], company: '' }),
      problems: [expect.objectContaining({ kind: 'damaged' })],
    });
  });

  test('bytes that are not text are reported, and cost no lead', async () => {
    const { afterRestart } = await withSegment((text) =>
      Buffer.from(text).map((byte) => (byte === 0xc3 ? 0xe9 : byte)),
    );
    const { leads, problems } = await afterRestart();
    expect(problems).toMatchObject([{ kind: 'damaged' }]);
    expect(leads.length).toBe(3);
  });

  test.each([
    ['with a BOM', (text) => `\ufeff${text}`],
    ['with Windows line ends', (text) => text.replaceAll('\n', '\r\n')],
    ['as UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['re-indented', (text) => JSON.stringify(JSON.parse(text), null, 4)],
  ])('saved by an editor %s, it opens like a clean one', async (_kind, change) => {
    const { afterRestart, leads } = await withSegment(change);
    expect(await afterRestart()).toEqual({ leads, problems: [] });
  });

  test('a damaged file stays as it is when no copy can be made', async () => {
    const { repair, failAt, file, bytes } = await withSegment((text) => text.slice(0, -20));
    failAt('writeAndFlush', 'ENOSPC');
    await repair();
    expect(readFileSync(file)).toEqual(bytes);
  });

  test.each([
    ['whole', (text) => text],
    ['cut off', (text) => text.slice(0, -20)],
  ])('a file of a newer format, %s, is reported and not touched', async (_kind, change) => {
    const { store, repair, afterRestart, file, bytes } = await withSegment((text) =>
      change(text.replace(':1,', ':99,')),
    );
    const next = sampleLead();
    await repair();
    await store.add(next);
    expect(await afterRestart()).toEqual({ leads: [next], problems: [{ kind: 'newer', file }] });
    expect(readFileSync(file)).toEqual(bytes);
  });

  test('a file that cannot be opened is reported, and the others open', async () => {
    const { afterRestart, folder, leads } = await withSegment((text) => text);
    const file = folder.path('leads', 'folder.json');
    mkdirSync(file);
    expect(await afterRestart()).toEqual({ leads, problems: [{ kind: 'unreadable', file }] });
  });
});
