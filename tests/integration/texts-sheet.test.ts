import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { checkText } from '@shared/content/form';
import { placeholdersIn } from '@shared/content/translation';
import { textId, versionsOf } from '@shared/texts/versions';
import { groupBy } from '@shared/group-by';
import { ignoreProgress } from '@shared/wording/message';
import { UsageError } from '../../src/main/cli/command';
import { bundledTranslations } from '../../src/main/content/bundled-site';
import { textsHandlers } from '../../src/main/ipc/texts-handlers';
import { servicesOn } from '../support/desk';
import { temporaryFolder } from '../support/folders';
import { resave, tabsOf } from '../support/texts-sheet';
import { sheetRow, workbookOf } from '../support/workbooks';
import { content as command, newRoot } from '../unit/main/packs/kiosks';

const translations = bundledTranslations('resources');
const shipped = { fr: translations('fr'), ar: translations('ar') };
const [summary, title] = ['careers:summary', 'careers:title'];
const [english, french, arabic] = [2, 3, 4];

/** A kiosk whose Careers summary is its own in each language, and the sheet that it has saved. */
async function kiosk() {
  const root = newRoot();
  const set = async (values, language = 'en') =>
    (await servicesOn(root)).content.change({ type: 'set', id: 'careers', values, language });
  await set({ summary: 'Join {brand}.' });
  await set({ summary: 'Venez chez {brand}.' }, 'fr');
  await set({ summary: 'انضم إلى {brand}.' }, 'ar');
  const file = join(temporaryFolder(), 'texts.xlsx');
  const save = () => command(root, ['texts', 'export', file]);
  await save();

  const texts = async () => groupBy(versionsOf((await servicesOn(root)).content.outline, shipped), textId);
  return {
    root,
    file,
    set,
    save,
    texts,
    read: (...flags) => command(root, ['texts', 'import', file, ...flags]),
    stored: () => readFileSync(join(root, 'content.json'), 'utf8'),
    standing: async (id) => (await texts()).get(id).map(({ state, text }) => `${state} ${text}`),
    /** Keeps only these rows, in this order, with some of their cells typed over. */
    typeIn: (changes: [string, Record<number, string>][], options?) =>
      resave(
        file,
        ([headings, ...rows]) => [
          headings,
          ...changes.map(([id, cells]) =>
            Object.assign([...(rows.find((row) => row[0] === id) ?? [id])], cells),
          ),
        ],
        options,
      ),
  };
}

test('the sheet has five columns, says what is stale, missing or hidden, and changes nothing as it is', async () => {
  const { root, file, set, save, read, stored } = await kiosk();
  await set({ summary: 'Newer.' });
  const { content } = await servicesOn(root);
  const bare = [...content.outline.parts.values()].find(
    ({ values }) => values.kind === 'cards' && !values.eyebrow,
  );
  await content.change({ type: 'set', id: bare.id, values: { eyebrow: 'Only in English' } });
  await content.change({ type: 'hide', ids: ['careers'], isHidden: true });
  expect(await save()).toMatch(/^Saved [\d,]+ texts to /);

  const [[headings, ...rows]] = await tabsOf(file);
  expect(headings).toEqual(['Id', 'Where', 'English', 'French', 'Arabic']);
  expect(rows.find(([id]) => id === summary)).toEqual([
    summary,
    'Careers: Summary in search results\nFrench is stale. Arabic is stale. Hidden from visitors.',
    'Newer.',
    'Venez chez {brand}.',
    'انضم إلى {brand}.',
  ]);
  expect(rows.find(([id]) => id === `${bare.id}:eyebrow`)[1]).toContain(
    'French is missing. Arabic is missing.',
  );
  expect(strFromU8(unzipSync(readFileSync(file))['xl/workbook.xml'])).toMatch(
    /"Exported"[^>]*state="hidden"/,
  );

  const before = stored();
  expect(await read()).toBe(`${file}: 0 texts changed, 0 skipped`);
  expect(stored()).toBe(before);
});

test('a changed original makes an untouched translation stale, and a changed one current', async () => {
  const { typeIn, read, standing, stored } = await kiosk();
  await typeIn([[summary, { [english]: 'Work at {brand}.', [french]: 'Travaillez chez {brand}.' }]]);
  const before = stored();
  expect(await read('--check')).toContain('2 texts would change');
  expect(stored()).toBe(before);

  expect(await read()).toContain('1 translation goes stale');
  expect(await standing(summary)).toEqual([
    'original Work at {brand}.',
    'current Travaillez chez {brand}.',
    'stale انضم إلى {brand}.',
  ]);
  expect(await read()).toMatch(/0 texts changed, 0 skipped$/);
});

test('each faulty row is named, and the others apply', async () => {
  const { typeIn, read, standing } = await kiosk();
  await typeIn([
    ['careers:nothing', { [english]: 'A' }],
    [summary, { [english]: '', [french]: 'Venez chez {marque}.', [arabic]: 'مع {brand}' }],
    [title, { [english]: 'x'.repeat(201), [french]: 'Emplois' }],
    ['blog:title', { [english]: 'One' }],
    ['blog:title', { [english]: 'Other' }],
    ['', { [english]: 'A new text' }],
  ]);
  const printed = await read();
  for (const line of [
    '1 text changed, 7 skipped',
    'Row 2: skipped. Unknown id “careers:nothing”',
    'Row 3, French: skipped. It has lost the placeholder {brand}.',
    'Row 3: an empty cell changes nothing',
    'Row 4, English: skipped. It is too long: it has 201 characters',
    'Row 4, French: skipped. The English that it translates was not taken.',
    'Row 5: skipped. Duplicate id “blog:title”. Rows 5 and 6',
    'Row 7: skipped. It has no Id',
  ])
    expect(printed).toContain(line);
  expect(await standing(summary)).toEqual([
    'original Join {brand}.',
    'current Venez chez {brand}.',
    'current مع {brand}',
  ]);
});

describe('what changed in Vitrine meanwhile', () => {
  test('is neither overwritten nor reverted, and is not given an old text’s translation', async () => {
    const { set, typeIn, read, stored } = await kiosk();
    await typeIn([
      [summary, { [french]: 'Chez {brand}.' }],
      [title, { [english]: 'Jobs' }],
    ]);
    await set({ summary: 'Newer.', title: 'Vacancies' });
    const before = stored();
    const printed = await read();
    expect(printed).toContain('Row 2, French: skipped. The English that it translates has changed');
    expect(printed).toContain('Row 2: changed in Vitrine meanwhile');
    expect(printed).toMatch(/Row 3, English: skipped. It has changed in Vitrine .* “Vacancies”/);
    expect(stored()).toBe(before);
  });

  test('cannot be checked in a sheet that another program rebuilt, which says so', async () => {
    const { set, typeIn, read, standing } = await kiosk();
    await typeIn(
      [
        [summary, { [french]: 'Chez {brand}.' }],
        [title, {}],
      ],
      { keepsRecord: false },
    );
    await set({ title: 'Vacancies' });
    const printed = await read();
    expect(printed).toContain('could not check whether a text has changed here meanwhile');
    expect(printed).toContain('Row 2: the sheet replaces what was edited in Vitrine');
    expect(printed).toContain('Row 3, English: skipped. It is what came with Vitrine');
    expect((await standing(summary))[1]).toBe('current Chez {brand}.');
    expect((await standing(title))[0]).toBe('original Vacancies');
  });
});

test.each([
  ['0%', '<v>0.97</v>', '"97%"'],
  ['General', '<v>1500</v>', '"1500"'],
  ['000', '<v>7</v>', '"007"'],
  ['0.0%', '<v>0.999</v>', 'skipped. The spreadsheet has made'],
  ['d-mmm', '<v>46227</v>', 'skipped. The spreadsheet has made'],
  ['General', '<f>A1</f>', 'skipped. The spreadsheet has made'],
])('a cell in the format %s that holds %s is read as shown, or named', async (format, value, outcome) => {
  const { file, read } = await kiosk();
  const rows = [sheetRow(1, ['Id', 'English']), sheetRow(2, [title, `<c r="B2" s="1">${value}</c>`])];
  writeFileSync(file, await workbookOf(rows, { format }));
  expect(await read('--check')).toMatch(new RegExp(`Row 2, English: .*${outcome}`));
});

test('a file that is no sheet of texts, or a wrong command line, is refused with the cause', async () => {
  const { root, file, read } = await kiosk();
  const whole = readFileSync(file);
  for (const [bytes, cause] of [
    ['Id,English\n', 'not an .xlsx workbook'],
    [whole.subarray(0, 5000), 'damaged'],
    [await workbookOf([sheetRow(1, ['Name', 'Email'])]), 'No sheet has the heading Id'],
    [await workbookOf([sheetRow(1, ['Id', 'French', 'Français'])]), 'Two columns are headed Français'],
    [Buffer.alloc(20_000_001), 'limit of 20 MB'],
  ]) {
    writeFileSync(file, bytes);
    await expect(read()).rejects.toThrow(cause);
  }
  for (const words of [[], ['export'], ['export', file, '--check'], ['import', file, '--keep-tours']])
    await expect(command(root, ['texts', ...words])).rejects.toThrow(UsageError);
});

test('in the editor, every cell can change in one step of undo, but not once the summary is out of date', async () => {
  const { root, file } = await kiosk();
  await resave(file, (rows) =>
    rows.map((row, at) => row.map((cell, column) => (at > 0 && column >= english ? `${cell} 2` : cell))),
  );
  const services = await servicesOn(root);
  const { content } = services;
  const handlers = textsHandlers(services, { announce: vi.fn(), askWhatToOpen: async () => [file] });
  const chosen = await handlers['texts.choose']();
  const preview = () => handlers['texts.preview'](chosen, {}, ignoreProgress);

  await preview();
  await content.change({ type: 'hide', ids: ['blog'], isHidden: true });
  expect((await handlers['texts.apply'](chosen)).error).toEqual({ code: 'texts-moved-on' });

  const before = content.edits;
  const { changes, skipped } = (await preview()).value;
  expect([changes.length, skipped]).toEqual([versionsOf(content.outline, shipped).length, []]);
  expect((await handlers['texts.apply'](chosen)).ok).toBe(true);
  expect(
    versionsOf(content.outline, shipped).filter(
      ({ text, state }) => !text.endsWith(' 2') || state === 'stale',
    ),
  ).toEqual([]);
  await content.undo();
  expect(content.edits).toEqual(before);
});

test('any texts make the round trip, through sorted rows and moved columns', async () => {
  const awkward = [
    '=1+1',
    "'=A1",
    '="x"',
    '+216',
    '007',
    '24/7',
    '97%',
    '\n',
    '\r\n',
    '\u00a0',
    '\t',
    '_x000D_',
    '<&>',
    'أمن',
    '😀',
    ' ',
  ];
  const words = fc
    .array(fc.oneof(fc.constantFrom(...awkward), fc.string({ unit: 'grapheme', maxLength: 4 })), {
      minLength: 1,
      maxLength: 4,
    })
    .map((all) => all.join(''));
  const rows = fc.array(fc.tuple(fc.nat(), fc.tuple(words, words, words)), {
    minLength: 100,
    maxLength: 100,
    size: 'max',
  });
  const order = fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 5 });

  await fc.assert(
    fc.asyncProperty(rows, order, async (typed, columns) => {
      const { file, texts, read, save, stored } = await kiosk();
      // A renamed page takes the texts that follow it out of the sheet.
      const free = [...(await texts())].filter(
        ([, [{ part }]]) => !part.values.path && Object.keys(part.follows).length === 0,
      );
      const wanted = new Map<string, string[]>();
      const expected = new Map<string, string[]>();
      for (const [pick, cells] of typed) {
        const [id, [{ field, text }]] = free[pick % free.length];
        const whole = cells.map(
          (cell) => cell + placeholdersIn(text).join('') + placeholdersIn(cells[0]).join(''),
        );
        const clean = whole.map((cell) => checkText(field, cell).value);
        if (!clean.every(Boolean)) continue;
        wanted.set(id, whole);
        expected.set(id, clean);
      }
      await resave(file, ([headings, ...all]) =>
        [
          headings,
          ...all.reverse().map((row) => [row[0], row[1], ...(wanted.get(row[0]) ?? row.slice(2))]),
        ].map((row) => columns.map((column) => row[column])),
      );
      expect(await read()).toContain(' changed, 0 skipped');

      await save();
      const [again] = await tabsOf(file);
      expect(
        new Map(again.filter(([id]) => expected.has(id)).map(([id, , ...cells]) => [id, cells])),
      ).toEqual(expected);
      const before = stored();
      expect(await read()).toMatch(/: 0 texts changed, 0 skipped$/);
      expect(stored()).toBe(before);
    }),
    { numRuns: 3, endOnFailure: true },
  );
});
