import { afterEach, expect, test, vi } from 'vitest';
import { ok } from '@shared/result';
import { mainProcess } from '../../support/main-process';
import { servicesOn } from '../../support/desk';

afterEach(() => void vi.unstubAllGlobals());

type Main = Awaited<ReturnType<typeof mainProcess>>;

/** A new page: its modules start afresh, and main is all that it shares with the last one. */
async function openWindow({ staff }: Main, pauseMs?: 'never') {
  vi.resetModules();
  vi.stubGlobal('window', { vitrine: { invoke: staff } });
  const { createAutosave } = await import('@/platform/autosave');
  const kept = await import('@/platform/kept-drafts');
  const stored: Record<string, string> = {};
  const autosave = createAutosave<Record<string, string>>({
    pauseMs,
    write(key, text) {
      if (!text.includes('@')) return { fault: 'Not an address.' };
      stored[key] = text;
      return ok();
    },
  });
  kept.takeBackDrafts((await staff('notes.get')).value.drafts ?? []);

  async function openSection() {
    kept.keepDrafts(autosave, {
      section: 'Brand',
      describe: (label, { value, fault }) => ({ label, text: value, problem: fault }),
      restore: (key, text) => (key === 'gone' ? undefined : text),
    });
    await new Promise(setImmediate);
  }
  return { ...kept, autosave, stored, openSection };
}

async function leaveTyped(main: Main, texts: Record<string, string>, pauseMs?: 'never') {
  const window = await openWindow(main, pauseMs);
  await window.openSection();
  window.autosave.type(texts);
  expect(await window.saveAllDrafts()).toBe(false);
  return window;
}

test('a refused text is back in its box in the next window, until it is corrected', async () => {
  const main = await mainProcess();
  const first = await leaveTyped(main, { email: 'nobody', other: 'a@b', gone: 'x' });
  expect(first.stored).toEqual({ other: 'a@b' });

  const next = await openWindow(main);
  expect(await next.saveAllDrafts(), 'before its section has been opened').toBe(false);
  await next.openSection();
  expect(next.autosave.useDrafts.getState()).toEqual({
    email: expect.objectContaining({ value: 'nobody', fault: 'Not an address.' }),
  });

  next.autosave.type({ email: 'some@body' });
  expect(await next.saveAllDrafts()).toBe(true);
  expect(await main.staff('notes.get')).toEqual(ok({ drafts: [] }));
});

test('it outlasts a restart, and a discarded one does not come back', async () => {
  const main = await mainProcess();
  const window = await leaveTyped(main, { email: 'nobody' });
  await main.staff('notes.get');
  const restarted = await servicesOn(main.services.folder.root);
  expect(await restarted.notes.read()).toMatchObject({ drafts: [{ section: 'Brand', text: 'nobody' }] });

  await window.discardAllDrafts();
  expect(window.autosave.useDrafts.getState()).toEqual({});
  expect((await openWindow(main)).useKeptDrafts.getState()).toEqual([]);
});

test('a text that waits for its Save button is kept, and never saved unseen', async () => {
  const main = await mainProcess();
  await leaveTyped(main, { email: 'half@' }, 'never');
  const next = await openWindow(main, 'never');
  await next.openSection();
  expect(await next.saveAllDrafts()).toBe(false);
  expect(next.autosave.useDrafts.getState()).toMatchObject({ email: { value: 'half@', state: 'unsaved' } });
  expect(next.stored).toEqual({});
});
