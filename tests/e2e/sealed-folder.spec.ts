import { execFile } from 'node:child_process';
import { randomBytes, randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, truncateSync, statSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { promisify } from 'node:util';
import { expect, type Page } from '@playwright/test';
import { blankCapture } from '@shared/badges/capture-form';
import { filesHolding } from '../support/desk';
import { answerOpenDialog, unlock } from '../support/desk-window';
import { button, field, openStaffWindow } from '../support/journeys';
import { electronBinary, projectRoot, runCommand, sandboxFlags } from '../support/launch';
import { chatDraft, contactDraft, quickDraft } from '../support/leads';
import { passphrase } from '../support/sealed';
import { slideOn, windowOf } from '../support/stage';
import { answerSaveDialog, test, type Stand } from '../support/stand';

const ways = ['form', 'quick', 'chat', 'staff', 'list'] as const;

/** Invented people, one for each way in. Each detail is theirs alone, so finding it proves where it came from. */
function crowd(word: string, digit: number) {
  const people = ways.map((way, place) => ({
    firstName: 'Sample',
    lastName: `${word}${way}é`,
    email: `${way}.${word.toLowerCase()}@client.example`,
    phoneNumber: `+216 00 ${digit}00 ${place}00`,
    company: `شركة ${way} ${word}`,
  }));
  const [form, quick, chat, staff, list] = people;
  // To storage it is a WebP picture. It shows nothing.
  const picture = Buffer.concat([Buffer.from('RIFF'), randomBytes(2996)]);
  const note = `Met at ${word} Street`;
  return {
    ...{ form, quick, chat, staff, list, picture, note },
    atTheStand: [
      ...[form, staff].flatMap(({ phoneNumber, company }) => [phoneNumber, company]),
      ...[form, quick, chat, staff].flatMap(({ lastName, email }) => [lastName, email]),
      picture.subarray(1000, 1030),
    ],
    atTheDesk: [note, list.lastName, list.email, list.phoneNumber, list.company],
  };
}
type Crowd = ReturnType<typeof crowd>;

const callsOf = (page: Page) => async (channel: string, input?: unknown) => {
  const answer = await page.evaluate(
    ([name, given]) => window.vitrine.invoke(name, given, { version: 2 }),
    [channel, input],
  );
  expect(answer, `${channel}: ${JSON.stringify(answer.error)}`).toMatchObject({ ok: true });
  return answer.value;
};

function place(stand: Stand, name: string) {
  mkdirSync(join(stand.scratch, name), { recursive: true });
  return join(stand.scratch, name);
}

async function start(stand: Stand) {
  const variables = { TMPDIR: place(stand, 'temporary') };
  const running = await stand.open({ size: { width: 800, height: 600 }, variables });
  await running.page.emulateMedia({ reducedMotion: 'reduce' });
  const window = await openStaffWindow(running);
  await unlock(window);
  return { app: running.app, window, visitor: callsOf(running.page), staff: callsOf(window) };
}
type Unit = Awaited<ReturnType<typeof start>>;

/** A second launch, which the running one obeys. Resolves to its warnings. */
async function present(stand: Stand, name: string) {
  const args = [projectRoot, ...sandboxFlags, '--data-dir', stand.dataDir, '--present', name];
  return (await promisify(execFile)(electronBinary, args)).stderr;
}

/** Resolves to the id of the form's lead. */
async function takeLeads({ visitor, staff }: Unit, people: Crowd): Promise<string> {
  const { form, quick, chat } = people;
  const { id } = await visitor('leads.submit', contactDraft(form));
  await visitor('leads.submit', quickDraft({ name: quick.lastName, email: quick.email }));
  await visitor('leads.submit', chatDraft({ userName: chat.lastName, userEmail: chat.email }));
  await staff('leads.capture', { ...blankCapture, ...people.staff, id: randomUUID() });
  await staff('capture.addCard', { picture: people.picture.toString('base64') });
  await staff('capture.finishLater', { id: (await staff('capture.view')).id });
  return id;
}

/** All that is done for one lead. Each file goes elsewhere, under that person's name. */
async function workOn(leadId: string, { app, staff }: Unit, { form, note }: Crowd, stand: Stand) {
  const theirs = place(stand, join('elsewhere', form.lastName));
  await staff('desk.edit', { id: leadId, changes: { notes: note } });

  const { id } = await staff('tours.buildForLead', { leadId });
  const built = (await staff('tours.list')).tours.find((tour) => tour.id === id);
  await staff('tours.save', { ...built, id: randomUUID(), name: `${built.name} (copy)` });
  await answerSaveDialog(app, join(theirs, 'handout.pdf'));
  await staff('tours.saveHandout', { id });

  await answerOpenDialog(app, theirs);
  const drafts = await staff('followUp.write', {
    selection: { ids: [leadId] },
    onlyNew: false,
    everyone: true,
  });
  expect(drafts.count).toBe(1);
  await answerSaveDialog(app, join(theirs, `${form.lastName}.csv`));
  await staff('leads.export', { format: 'hubspot' });
}

/** The import ends with a round of backups, which repairs the file and sets it aside. */
async function damageAndImport(stand: Stand, { list }: Crowd, ...flags: string[]) {
  const segments = readdirSync(join(stand.dataDir, 'leads')).map((name) =>
    join(stand.dataDir, 'leads', name),
  );
  const latest = segments.findLast((file) => statSync(file).size > 4000);
  truncateSync(latest, statSync(latest).size - 40);

  const file = join(place(stand, 'elsewhere'), `${list.lastName}.csv`);
  writeFileSync(file, `First name,Last name,Email,Phone,Company\n${Object.values(list).join()}\n`);
  const variables = { TMPDIR: place(stand, 'temporary') };
  const imported = await runCommand(['import', file, ...flags, '--data-dir', stand.dataDir], { variables });
  expect(imported).toMatchObject({ code: 0, stdout: expect.stringContaining('1 added') });
}

test('after sealing, no file on the unit or its mirror names anybody, and the passphrase brings all back', async ({
  stand,
}) => {
  test.slow();
  const [plain, locked, open] = [crowd('Plainly', 1), crowd('Lockedly', 2), crowd('Openly', 3)];
  const tracesOf = ({ atTheStand, atTheDesk }: Crowd) => [...atTheStand, ...atTheDesk];
  const [mirror, temporary] = [place(stand, 'mirror'), place(stand, 'temporary')];
  const everyTrace = [plain, locked, open].flatMap(tracesOf);
  const found = () => [stand.dataDir, mirror, temporary].flatMap((root) => filesHolding(root, everyTrace));
  // The round of backups at a quit would seal what had been written in plain, so this looks before it.
  const foundMeanwhile = () =>
    ['leads', 'journal'].flatMap((name) => filesHolding(join(stand.dataDir, name), everyTrace));
  const setAside = () => readdirSync(join(stand.dataDir, 'set-aside'));
  const unlockFile = join(stand.scratch, 'passphrase.txt');
  writeFileSync(unlockFile, passphrase);
  await stand.setPin();
  await stand.configure({ 'backup.mirror': mirror, 'staff.lockSeconds': 900 });

  await test.step('the search finds everybody on a plain unit', async () => {
    const unit = await start(stand);
    await workOn(await takeLeads(unit, plain), unit, plain, stand);
    await stand.closeAll();
    await damageAndImport(stand, plain);

    for (const root of [join(stand.dataDir, 'leads'), join(stand.dataDir, 'backups'), mirror])
      expect(tracesOf(plain).filter((trace) => filesHolding(root, [trace]).length === 0)).toEqual([]);
    const places = filesHolding(stand.dataDir, everyTrace).map(
      (file) => relative(stand.dataDir, file).split(sep)[0],
    );
    expect(new Set(places)).toEqual(new Set(['backups', 'journal', 'leads', 'set-aside', 'tours.json']));
    expect(filesHolding(join(stand.scratch, 'elsewhere'), [plain.form.company])).toContainEqual(
      expect.stringContaining('handout.pdf'),
    );
  });

  await test.step('it finds nobody once the unit is sealed, even after more work', async () => {
    const unit = await start(stand);
    const { recoveryKey } = await unit.staff('sealing.prepare', { passphrase });
    const status = await unit.staff('sealing.confirm', { lastGroup: recoveryKey.slice(-6) });
    expect(status).toMatchObject({ isFinished: true });
    await workOn(await takeLeads(unit, open), unit, open, stand);
    expect(foundMeanwhile()).toEqual([]);
    expect(readFileSync(join(stand.dataDir, 'tours.json'), 'utf8')).not.toMatch(/Plainly|Openly/);
    await stand.closeAll();
    expect(found()).toEqual([]);
    await damageAndImport(stand, open, '--unlock-file', unlockFile);
    expect(setAside()).toHaveLength(2);
    expect(found()).toEqual([]);
  });

  await test.step('a locked unit takes leads, and its tours wait for the passphrase', async () => {
    const unit = await start(stand);
    const leadId = await takeLeads(unit, locked);
    expect(foundMeanwhile()).toEqual([]);
    await button(unit.window.getByRole('navigation', { name: 'Sections' }), 'Tours').click();
    const waiting = unit.window.getByText('4 tours built for leads wait for the passphrase.');
    await expect(waiting).toBeVisible();
    const { tours } = await unit.staff('tours.list');
    await unit.staff('tours.reorder', tours.map(({ id }) => id).reverse());
    expect(await present(stand, `For ${plain.form.company}`)).toContain('4 tours built for leads are sealed');

    await button(unit.window, 'Unlock…').click();
    await field(unit.window, 'Passphrase or recovery key').fill(passphrase);
    await field(unit.window, 'Passphrase or recovery key').press('Enter');
    await expect(unit.window.locator('h1')).toHaveText(`${tours.length + 4} tours`);
    await expect(waiting).toBeHidden();
    await workOn(leadId, unit, locked, stand);
    const names = (await unit.staff('tours.list')).tours
      .filter(({ leadId }) => leadId)
      .map(({ name }) => name);
    expect(names).toEqual(
      [plain, open, locked].flatMap(({ form }) => [`For ${form.company}`, `For ${form.company} (copy)`]),
    );
    await present(stand, `For ${plain.form.company}`);
    await expect(slideOn(await windowOf(unit.app, 'audience'))).toContainText('Plainly');
    await stand.closeAll();
    await damageAndImport(stand, locked, '--unlock-file', unlockFile);
    expect(setAside()).toHaveLength(3);
    expect(found()).toEqual([]);
  });

  await test.step('with the passphrase, everybody is there', async () => {
    const file = join(place(stand, 'everybody'), 'leads.json');
    const flags = ['--format', 'bundle', '--out', file, '--unlock-file', unlockFile];
    expect(await stand.command(['export', ...flags])).toMatchObject({ code: 0 });
    expect(JSON.parse(readFileSync(file, 'utf8')).leads).toHaveLength(18);
    expect(
      everyTrace.filter((trace) => filesHolding(place(stand, 'everybody'), [trace]).length === 0),
    ).toEqual([]);
  });
});
