import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ok } from '@shared/result';
import { servicesOn } from '../support/desk';
import { temporaryFolder } from '../support/folders';
import { mainProcess } from '../support/main-process';

test('the tip is for a window that has no PIN yet, and never for a kiosk', async () => {
  const { visitor, services } = await mainProcess();
  expect(await visitor('notes.showsTip')).toEqual(ok(true));
  await services.pin.create('482913');
  expect(await visitor('notes.showsTip')).toEqual(ok(false));

  const kiosk = await mainProcess({ isKiosk: true });
  expect(await kiosk.visitor('notes.showsTip')).toEqual(ok(false));
});

test('a dismissed tip stays away, whatever else is noted and after a restart', async () => {
  const { visitor, staff, services } = await mainProcess();
  await services.notes.set({ isTipDismissed: true });
  await staff('notes.set', { guideStep: 'Names' });
  expect(await visitor('notes.showsTip')).toEqual(ok(false));
  const { notes } = await servicesOn(services.folder.root);
  expect(await notes.read()).toEqual({ isTipDismissed: true, guideStep: 'Names' });
});

test('the steps follow the brand, and a pack counts only until the next change', async () => {
  const { staff, desktop } = await mainProcess();
  const steps = async () => (await staff('notes.firstSteps')).value;
  const atFirst = await steps();
  expect(atFirst).toMatchObject({ brand: expect.arrayContaining(['Name']), isPacked: false });
  expect(atFirst.samples).toBeGreaterThan(0);
  expect(atFirst.claims).toBeGreaterThan(0);

  desktop.askWhereToSave.mockResolvedValueOnce(join(temporaryFolder(), 'show.zip'));
  expect(await staff('packs.save', {})).toMatchObject({ ok: true });
  expect(await steps()).toMatchObject({ isPacked: true });

  await staff('settings.set', { 'brand.name': 'Acme' });
  expect(await steps()).toMatchObject({ brand: expect.not.arrayContaining(['Name']), isPacked: false });
});
