import { lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { defaultSettings } from '@shared/settings';
import { leadsToCsv } from '../../../src/main/leads/csv';
import { exportLeads } from '../../../src/main/leads/export-leads';
import { leadFromDraft } from '../../../src/main/leads/from-draft';
import { localTimestamp } from '../../../src/main/leads/local-time';
import { DataFolder } from '../../../src/main/storage/data-folder';
import { temporaryFolder, watchedDisk } from '../../support/folders';
import { chatDraft, sampleLead } from '../../support/leads';

const rowsOf = (csv: string, delimiter = ',') => parse(csv, { bom: true, columns: true, delimiter });

describe('CSV', () => {
  test('starts with a BOM and the released columns', () => {
    expect(leadsToCsv([]).replaceAll('"', '')).toMatch(
      '\ufeffId,Created At,Source,Urgent,First Name,Last Name,Email,Phone Number,Company,Department,Subject,' +
        'Message,Category,Current Solution,Pain Points,Business Size,Urgency,Marketing Consent,' +
        'Required Consent,Notice,Event,Device,Page,Shortlist,Self-Check',
    );
  });

  test('a chat lead has its whole name in Last Name, and its answers in columns', () => {
    const lead = leadFromDraft(chatDraft({ category: 'incident' }), defaultSettings('a'), new Date());
    expect(rowsOf(leadsToCsv([lead]))).toMatchObject([
      {
        'First Name': '',
        'Last Name': 'Sample ben Visitor',
        Urgent: 'yes',
        'Pain Points': 'Phishing',
        Message: 'Call after the show.',
      },
    ]);
  });

  test.each(['=', '+', '-', '@', '\t', '\r', '\n', '＝', '＋', '－', '＠'])(
    'a cell starting %j stays text',
    (start) => {
      expect(rowsOf(leadsToCsv([sampleLead({ company: `${start}1+1` })]))[0].Company).toBe(`'${start}1+1`);
    },
  );

  test('any other text comes back exactly, under either delimiter', () => {
    const text = fc.string({ unit: fc.constantFrom(...'aé,;"\n\r ش😀=') }).map((rest) => `x${rest}`);
    fc.assert(
      fc.property(text, fc.constantFrom(',', ';'), (questions, delimiter) => {
        expect(rowsOf(leadsToCsv([sampleLead({ questions })], delimiter), delimiter)).toMatchObject([
          { Message: questions },
        ]);
      }),
    );
  });
});

describe('the exported file', () => {
  function setUp() {
    const watched = watchedDisk();
    const root = temporaryFolder();
    const folder = new DataFolder(join(root, 'data'), watched.disk);
    const leads = [sampleLead(), { ...sampleLead(), event: 'Expo' }];
    const exportTo = (path: string, options = {}) =>
      exportLeads(folder, leads, { format: 'json', ...options }, join(root, path));
    return { ...watched, root, leads, exportTo };
  }

  test('can hold one event alone', async () => {
    const { exportTo, root, leads } = setUp();
    expect(await exportTo('out.json', { event: 'Expo' })).toMatchObject({ value: { count: 1 } });
    expect(JSON.parse(readFileSync(join(root, 'out.json'), 'utf8'))).toEqual({
      formatVersion: 1,
      exportedAt: expect.stringMatching(/^\d{4}-.*[+-]\d\d:\d\d$/),
      leads: [leads[1]],
    });
  });

  test('a full disk leaves the earlier export whole, and no half file', async () => {
    const { exportTo, root, failAt } = setUp();
    writeFileSync(join(root, 'out.json'), 'yesterday');
    failAt('writeAndFlush', 'ENOSPC');
    expect(await exportTo('out.json')).toEqual({ ok: false, error: 'disk-full' });
    expect(readdirSync(root)).toEqual(['out.json']);
    expect(readFileSync(join(root, 'out.json'), 'utf8')).toBe('yesterday');
  });

  test.each([
    ['missing/out.json', 'no-folder'],
    ['.', 'not-a-file'],
    ['data/pin.json', 'own-data'],
    ['data/leads/out.json', 'own-data'],
  ])('%s is refused: %s', async (path, error) => {
    expect(await setUp().exportTo(path)).toEqual({ ok: false, error });
  });

  test.skipIf(process.platform === 'win32')('a link is followed, not replaced', async () => {
    const { exportTo, root } = setUp();
    writeFileSync(join(root, 'real.json'), '');
    symlinkSync('real.json', join(root, 'link.json'));
    await exportTo('link.json');
    expect(lstatSync(join(root, 'link.json')).isSymbolicLink()).toBe(true);
    expect(readFileSync(join(root, 'real.json'), 'utf8')).toContain('Amélie');
  });
});

test.each([
  [-60, '2027-01-01T00:30:00.000+01:00'],
  [0, '2026-12-31T23:30:00.000+00:00'],
  [210, '2026-12-31T20:00:00.000-03:30'],
])('a time %i minutes behind UTC is written %s', (offset, written) => {
  vi.spyOn(Date.prototype, 'getTimezoneOffset').mockReturnValue(offset);
  expect(localTimestamp(new Date('2026-12-31T23:30:00Z'))).toBe(written);
});
