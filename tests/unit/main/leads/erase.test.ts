import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { defaultSettings } from '@shared/settings/settings';
import { worded } from '@shared/wording/describe';
import { leadFromDraft } from '../../../../src/main/leads/visitor-input';
import { formatSegment } from '../../../../src/main/leads/segment-format';
import { plainCodec } from '../../../../src/main/storage/codec';
import { deskOn, filesHolding, kioskWith } from '../../../support/desk';
import { temporaryFolder } from '../../../support/folders';
import { chatDraft, sampleLead } from '../../../support/leads';

const email = 'ines@gone.example';
const details = {
  firstName: 'Inès',
  lastName: 'Disparue',
  email,
  phoneNumber: '+216 98 765 432',
  company: 'Gone Ltd',
  questions: 'A private matter',
};
const theirDetails = [...Object.values(details), 'Corrected Ltd'];
const form = sampleLead(details);
const chat = leadFromDraft(
  chatDraft({ userName: 'Inès', userEmail: 'INES@gone.example' }),
  defaultSettings('a'),
  new Date(),
);
const byPhone = sampleLead({ ...details, email: '', phoneNumber: '98765432' });
const other = sampleLead({ email: `m${email}.org`.replace('gone', 'kept') });

test('after an erasure, no file of the data folder or the mirror holds the person', async () => {
  const stick = temporaryFolder();
  const { desk, folder, scratch, stored, exported } = await kioskWith([other, form, chat, byPhone], {
    'backup.mirror': stick,
  });
  await desk.backUp();
  await desk.edit(form.id, { company: 'Corrected Ltd' });
  await desk.edit(chat.id, { email: 'work@elsewhere.example' });
  await desk.edit(other.id, { notes: `Sent by\n${email}.` });
  await desk.export({ format: 'json', person: { email } }, join(scratch, 'disparue_ines.json'));
  await desk.backUp();

  const segment = formatSegment([other, form], plainCodec);
  mkdirSync(folder.path('setAside'));
  for (const [name, content] of Object.entries({
    cut: segment.slice(0, -30),
    headless: segment.replace(`{"id":"${form.id}"`, '\0\0'),
    indented: JSON.stringify(JSON.parse(segment), null, 2).slice(0, -30),
    wide: Buffer.from(`\ufeff${segment.slice(0, -30)}`, 'utf16le'),
    unknown: formatSegment([other, { ...form, id: 'never-read' }], plainCodec).replace(
      /"phoneNumber":"\+216 98.*/s,
      '',
    ),
  })) {
    writeFileSync(folder.path('setAside', `${name}.damaged`), content);
  }
  expect(filesHolding(scratch, theirDetails).length).toBeGreaterThan(9);

  expect(await desk.erasePerson({ email })).toMatchObject({ ok: true, value: { records: 3, leftovers: [] } });
  expect([
    ...filesHolding(folder.root, [...theirDetails, 'work@']),
    ...filesHolding(stick, theirDetails),
  ]).toEqual([]);

  expect(await stored()).toMatchObject([{ ...other, notes: 'Sent by\n[erased].' }]);
  expect(readFileSync(folder.path('setAside', 'cut.damaged'), 'utf8')).toContain(other.email);
  expect(filesHolding(stick, [other.email])).toHaveLength(2);
  expect((await desk.audit())[0]).toMatchObject({ action: 'erasure', summary: '3 leads of one person' });
  expect((await exported()).erased.map(({ id }) => id)).toEqual([form.id, chat.id, byPhone.id].sort());
});

test('an address that holds the erased one, or that was once mistyped, stays its owner’s', async () => {
  const longer = sampleLead({ email: `m${email}`, phoneNumber: '' });
  const mistyped = leadFromDraft(
    chatDraft({ userName: 'Inès', userEmail: longer.email }),
    defaultSettings('a'),
    new Date(),
  );
  const { desk, stored } = await kioskWith([form, longer, mistyped]);
  await desk.edit(mistyped.id, { email });
  await desk.erasePerson({ id: form.id });
  expect(await stored()).toEqual([longer]);
});

test('someone who is only in a damaged file is erased from it', async () => {
  const { folder, store } = await kioskWith([other, form]);
  const file = folder.path('leads', store.openSegment);
  writeFileSync(file, readFileSync(file, 'utf8').slice(0, -30));
  expect(await deskOn(folder).erasePerson({ email })).toMatchObject({ value: { records: 0 } });
  expect(filesHolding(folder.root, theirDetails)).toEqual([]);
});

test('an erasure that the disk cut short says so, hides the lead, and is finished at the next start', async () => {
  const { desk, folder, disk, stored } = await kioskWith([other, form]);
  const { rename } = disk;
  disk.rename = (from, to) =>
    to.includes('journal') ? rename(from, to) : Promise.reject(Object.assign(new Error(), { code: 'EIO' }));
  expect(worded(await desk.erasePerson({ email })).value.leftovers).toEqual([
    expect.stringContaining('could not be cleaned'),
  ]);
  expect(await stored()).toEqual([other]);

  disk.rename = rename;
  await deskOn(folder).overview();
  expect(filesHolding(folder.root, theirDetails)).toEqual([]);
});

test('if the erasure cannot be recorded, nothing is erased', async () => {
  const { desk, failAt, stored } = await kioskWith([form]);
  failAt('writeAndFlush', 'EROFS');
  expect(await desk.erasePerson({ email })).toEqual({ ok: false, error: { code: 'read-only' } });
  expect(await stored()).toEqual([form]);
});

test('a file of a newer version is left alone, and named', async () => {
  const { folder } = await kioskWith([other]);
  const newer = formatSegment([form], plainCodec).replace(':1,', ':99,');
  writeFileSync(folder.path('leads', 'newer.json'), newer);
  expect(worded(await deskOn(folder).erasePerson({ email })).value.leftovers).toEqual([
    expect.stringContaining('newer.json'),
  ]);
  expect(readFileSync(folder.path('leads', 'newer.json'), 'utf8')).toBe(newer);
});

test('leads past retention are pointed out, and erased only when asked', async () => {
  const old = { ...form, createdAt: new Date(Date.now() - 31 * 86_400_000).toISOString() };
  const recent = {
    ...sampleLead({ email }),
    createdAt: new Date(Date.now() - 29 * 86_400_000).toISOString(),
  };
  const undated = { ...other, createdAt: '1970-01-01T00:00:00Z' };
  const { desk, stored, folder } = await kioskWith([undated, old, recent], { 'leads.retentionDays': 30 });
  await desk.backUp();
  expect((await desk.overview()).warnings).toContainEqual({
    kind: 'retention',
    text: '1 lead is past the retention period of 30 days.',
  });
  expect(await stored()).toHaveLength(3);

  await desk.eraseExpired();
  expect(await stored()).toEqual([undated, recent]);
  expect(filesHolding(folder.root, [details.questions])).toEqual([]);
});

test.each([
  ['no name', { firstName: '', lastName: '' }],
  ['only the same surname', { firstName: '' }],
])('a colleague on the switchboard, with another address and %s, is not erased too', async (_what, name) => {
  const colleague = { ...sampleLead({ ...details, email: 'karim@gone.example' }), ...name };
  const { desk, stored } = await kioskWith([form, colleague]);
  await desk.erasePerson({ email: colleague.email });
  expect(await stored()).toEqual([form]);
});

test('someone is found by the second address that a list gave, and not by their assistant’s', async () => {
  const { desk, folder, take, write, exported, stored } = await kioskWith();
  await take(
    write(
      `Name,Email,Home Email,Assistant Email\nInès Disparue,w@work.example,${email},\nSami,s@kept.example,,${email}\n`,
    ),
  );
  expect((await exported({ person: { email } })).leads).toMatchObject([{ lastName: 'Inès Disparue' }]);
  expect(await desk.erasePerson({ email })).toMatchObject({ value: { records: 1 } });
  expect(filesHolding(folder.root, [...theirDetails, 'w@work'])).toEqual([]);
  expect(await stored()).toMatchObject([{ lastName: 'Sami' }]);
});

test('an address that was blanked in other leads is not put back by an earlier file', async () => {
  const { desk, folder, scratch, take, write, exported } = await kioskWith([form, other]);
  await desk.edit(other.id, { notes: `Sent by ${email}.` });
  const list = write(
    `Name,Email,Notes,Invited by\nSami,s@kept.example,Ask ${email} or x@kept.example.,${email}\n`,
  );
  await take(list);
  const { file } = await exported();
  const backup = join(scratch, 'backup.zip');
  await desk.backUpTo(backup);
  await desk.erasePerson({ email });

  for (const earlier of [file, backup, list])
    expect(await take(earlier)).toMatchObject({ added: 0, updated: 0 });
  await desk.restore(backup);
  expect(filesHolding(folder.root, theirDetails)).toEqual([]);
});
