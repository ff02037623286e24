import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { groupsOf } from '@shared/sealing/secrets';
import { filesHolding } from '../support/desk';
import { temporaryFolder } from '../support/folders';
import { contactDraft } from '../support/leads';
import { mainProcess } from '../support/main-process';
import { passphrase, sampleKey } from '../support/sealed';

const codeOf = async (answer) => (await answer).error?.code;

test('an admin seals a running stand, whose visitors go on leaving their details', async () => {
  const root = temporaryFolder();
  const { staff, visitor, desktop, services } = await mainProcess({ root });
  const submit = () => visitor('leads.submit', contactDraft({ lastName: 'Samplename' }));
  const first = (await submit()).value;
  await staff('tours.buildForLead', { leadId: first.id });
  await services.worker.call.safekeeping.backUp();

  expect(await codeOf(staff('sealing.prepare', { passphrase: 'too short' }))).toBe('passphrase-too-short');
  const { recoveryKey } = (await staff('sealing.prepare', { passphrase })).value;
  expect(await codeOf(staff('sealing.confirm', { lastGroup: 'BBBBBB' }))).toBe('wrong-last-group');
  expect([(await staff('sealing.access')).value, readdirSync(root).includes('seal.json')]).toEqual([
    'plain',
    false,
  ]);

  let [count, sealed] = [1, undefined];
  const lastGroup = ` ${groupsOf(recoveryKey).at(-1).toLowerCase()}`;
  void staff('sealing.confirm', { lastGroup }).then((answer) => (sealed = answer));
  for (; !sealed; count++) expect(await submit()).toMatchObject({ ok: true });
  expect(sealed.value).toMatchObject({ access: 'open', isFinished: true });
  expect(desktop.announce).toHaveBeenCalledWith('sealing.changed');
  expect(filesHolding(root, ['Samplename', 'amelie@', 'شركة المثال', passphrase, recoveryKey])).toEqual([]);
  expect(await codeOf(staff('sealing.prepare', { passphrase }))).toBe('already-sealed');

  const next = await mainProcess({ root });
  expect(await codeOf(next.staff('sealing.unlock', { secret: (await sampleKey()).recoveryKey }))).toBe(
    'wrong-key',
  );
  expect([(await next.staff('sealing.access')).value, next.services.tours.unopened]).toEqual(['locked', 1]);
  await next.staff('sealing.unlock', { secret: groupsOf(recoveryKey).join(' ').toLowerCase() });
  expect((await next.staff('leads.list', { offset: 0, limit: 1 })).value.total).toBe(count);
  expect(next.services.tours.unopened).toBe(0);
});

test('the recovery key is saved anywhere but beside the leads, and is forgotten at the lock', async () => {
  const [root, mirror, stick] = [temporaryFolder(), temporaryFolder(), temporaryFolder()];
  const { staff, desktop, services } = await mainProcess({ root });
  await services.settings.set('backup.mirror', mirror);
  const { recoveryKey } = (await staff('sealing.prepare', { passphrase })).value;
  function saveIn(folder: string) {
    desktop.askWhereToSave.mockResolvedValueOnce(join(folder, 'key.txt'));
    return staff('sealing.saveRecoveryKey', {});
  }

  expect(await codeOf(saveIn(root))).toBe('recovery-key-in-data-folder');
  expect(await codeOf(saveIn(mirror))).toBe('recovery-key-on-mirror');
  expect(readFileSync((await saveIn(stick)).value.file, 'utf8')).toMatch(
    new RegExp(`^${recoveryKey}\n(# .*\n)+$`),
  );

  await staff('pin.lock');
  await staff('pin.create', { pin: '4821' });
  const lastGroup = groupsOf(recoveryKey).at(-1);
  expect(await codeOf(staff('sealing.confirm', { lastGroup }))).toBe('prepared-key-forgotten');
});

test('a wrong secret changes no passphrase', async () => {
  const [root, { putIn, key }] = [temporaryFolder(), await sampleKey()];
  putIn(root);
  const { staff } = await mainProcess({ root });
  const change = (secret: string) =>
    staff('sealing.changePassphrase', { secret, passphrase: 'another sample phrase' });

  expect(await codeOf(change('not the passphrase'))).toBe('wrong-key');
  expect((await staff('sealing.status')).value).toMatchObject({
    access: 'locked',
    passphraseSetAt: key.lockedAt,
  });
  expect(await change(passphrase)).toMatchObject({ ok: true });
  const { access, passphraseSetAt } = (await staff('sealing.status')).value;
  expect([access, passphraseSetAt > key.lockedAt]).toEqual(['open', true]);
});

test('the screen hears when the first backup has finished a sealing that was cut short', async () => {
  const [root, { putIn }] = [temporaryFolder(), await sampleKey()];
  putIn(root);
  const { staff, services, desktop } = await mainProcess({ root });
  expect((await staff('sealing.status')).value.isFinished).toBe(false);
  const heard = new Promise((resolve) => desktop.announce.mockImplementation(resolve));

  vi.useFakeTimers({ toFake: ['setTimeout'] });
  services.backupSchedule.start();
  vi.runOnlyPendingTimers();
  vi.useRealTimers();
  expect(await heard).toBe('sealing.changed');
  expect((await staff('sealing.status')).value.isFinished).toBe(true);
});

/** A sealed folder with a lead and a backup, and the two copies of its key. */
async function backedUp() {
  const [root, { putIn }] = [temporaryFolder(), await sampleKey()];
  putIn(root);
  const { visitor, services } = await mainProcess({ root });
  await visitor('leads.submit', contactDraft());
  await services.worker.call.safekeeping.backUp();
  return { root, copies: [join(root, 'seal.json'), join(root, 'backups', 'seal.json')] };
}

test('a lead that was taken while the key was missing is sealed as soon as that is back', async () => {
  const { root, copies } = await backedUp();
  for (const file of copies) rmSync(file);
  const { visitor, services } = await mainProcess({ root });
  await visitor('leads.submit', contactDraft({ lastName: 'Samplename' }));
  await services.worker.call.safekeeping.backUp();

  expect(filesHolding(root, ['Samplename'])).toEqual([]);
});

test('a seal.json that cannot be put back does not make each backup round ask for another', async () => {
  const { root, copies } = await backedUp();
  for (const file of copies)
    writeFileSync(file, JSON.stringify({ formatVersion: 2, later: readFileSync(file, 'utf8') }));
  const { services } = await mainProcess({ root });
  const asked = vi.spyOn(services.backupSchedule, 'noteChange');

  expect(await services.worker.call.safekeeping.backUp()).toMatchObject({ ok: true });
  expect(asked).not.toHaveBeenCalled();
});

test('a wipe drops the keys, and leaves no copy of them', async () => {
  const [root, { putIn }] = [temporaryFolder(), await sampleKey()];
  putIn(root);
  const { staff, services, desktop } = await mainProcess({ root });
  Object.assign(desktop, {
    quitAfterWipe() {},
    startAtBoot: { status: async () => ({ state: 'off' }), set: async () => ({ ok: true }) },
  });
  await staff('sealing.unlock', { secret: passphrase });
  await services.worker.call.safekeeping.backUp();

  expect(await staff('handBack.wipe')).toMatchObject({ ok: true });
  expect([services.folder.codec.keys, services.worker.isRunning, readdirSync(root)]).toEqual([
    undefined,
    false,
    [],
  ]);
});
