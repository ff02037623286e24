import { mountHook, settle } from '../../support/window';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { create } from 'zustand';
import { fail, ok, type Result } from '@shared/result';
import type { Message } from '@shared/wording/message';
import { createAutosave, resumeSaving, summaryOf, useAutosave, useLatestDrafts } from '@/platform/autosave';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const pauseMs = 500;
type Answer = Result<undefined, Message>;

/** Main takes as long over each write as the test likes. */
function setUp(options: { pauseMs?: 'never' } = {}) {
  const written: string[] = [];
  const waiting: ((answer: Answer) => void)[] = [];
  const autosave = createAutosave<{ notes: string; email: string }>({
    ...options,
    write(key, value) {
      if (key === 'email' && !value.includes('@')) return { fault: 'Not an address.' };
      written.push(value);
      return new Promise<Answer>((resolve) => waiting.push(resolve));
    },
  });
  const drafts = autosave.useDrafts.getState;
  return {
    autosave,
    written,
    drafts,
    summary: () => summaryOf(drafts()),
    typeAndPause: (notes: string) => settle(() => autosave.type({ notes }), pauseMs),
    answer: (answer: Answer = ok()) => settle(() => waiting.shift()?.(answer)),
  };
}

test('a run of typing is written once, after a pause', async () => {
  const { autosave, written, summary, answer } = setUp();
  expect(summary().state).toBe('untouched');
  for (const notes of ['a', 'ab', 'abc']) await settle(() => autosave.type({ notes }), pauseMs - 1);
  expect(written).toEqual([]);

  await settle();
  expect(written).toEqual(['abc']);
  await answer();
  expect(summary().state).toBe('saved');
});

test('without a pause of its own, only asking saves, and only the field that is named', async () => {
  const { autosave, written, drafts, answer } = setUp({ pauseMs: 'never' });
  await settle(() => autosave.type({ notes: '6', email: 'a@' }), 60_000);
  expect(written).toEqual([]);

  await settle(() => autosave.finish('notes'));
  await answer();
  expect(written).toEqual(['6']);
  expect(Object.keys(drafts())).toEqual(['email']);
});

describe('a slow write', () => {
  test('is not called saved until it ends, and is not repeated meanwhile', async () => {
    const { autosave, written, summary, typeAndPause, answer } = setUp();
    await typeAndPause('slow');
    const onSaved = vi.fn();
    await settle(() => autosave.save().then(onSaved), 60_000);
    expect(summary().state).toBe('saving');
    expect(onSaved).not.toHaveBeenCalled();

    await answer();
    expect(onSaved).toHaveBeenCalledWith(true);
    expect(written).toEqual(['slow']);
  });

  test('is followed by what was typed during it, never overtaken', async () => {
    const { written, drafts, typeAndPause, answer } = setUp();
    await typeAndPause('first');
    await typeAndPause('second');
    expect(written).toEqual(['first']);

    await answer();
    expect(written).toEqual(['first', 'second']);
    expect(drafts().notes).toMatchObject({ value: 'second', state: 'unsaved' });
    await answer();
    expect(drafts().notes).toMatchObject({ value: 'second', state: 'saved' });
  });

  test('does not bring back a draft that was discarded', async () => {
    const { autosave, written, drafts, typeAndPause, answer } = setUp();
    await typeAndPause('first');
    await typeAndPause('second');
    autosave.discard();
    await answer();
    expect(written).toEqual(['first']);
    expect(drafts()).toEqual({});
  });
});

describe('a refusal', () => {
  test('keeps the text and the reason until another try succeeds', async () => {
    const { autosave, written, drafts, summary, answer } = setUp();
    autosave.type({ notes: 'kept' });
    const finished = autosave.finish();
    await settle();
    await answer(fail('disk-full'));
    expect(await finished).toBe(false);
    await settle(resumeSaving, 60_000);
    expect(written).toEqual(['kept']);
    expect(drafts().notes?.value).toBe('kept');
    expect(summary()).toEqual({ state: 'failed', failure: { code: 'disk-full' } });

    await settle(() => autosave.save());
    await answer();
    expect(summary()).toEqual({ state: 'saved' });
  });

  test('of one field holds back no other', async () => {
    const { autosave, drafts, summary, answer } = setUp();
    await settle(() => autosave.type({ email: 'nobody', notes: 'good' }), pauseMs);
    await answer();
    expect(drafts()).toMatchObject({ email: { fault: 'Not an address.' }, notes: { state: 'saved' } });
    expect(summary().state).toBe('invalid');
  });
});

describe('the lock', () => {
  test('holds the text, with no failure, until an unlock at a level that may save it', async () => {
    const { written, summary, typeAndPause, answer } = setUp();
    await typeAndPause('half typ');
    await answer(fail('locked'));
    await settle(undefined, 60_000);
    expect(written).toHaveLength(1);

    await settle(resumeSaving);
    await answer(fail('locked'));
    expect(summary()).toEqual({ state: 'saving' });

    await settle(resumeSaving);
    await answer();
    expect(written).toEqual(['half typ', 'half typ', 'half typ']);
    expect(summary()).toEqual({ state: 'saved' });
  });

  test('may be lifted before its refusal arrives', async () => {
    const { written, typeAndPause, answer } = setUp();
    await typeAndPause('late');
    await settle(resumeSaving);
    await answer(fail('locked'));
    expect(written).toEqual(['late', 'late']);
  });

  test('takes the screen away, and what was typed there is saved without it', async () => {
    const { autosave, written, summary, answer } = setUp();
    const screen = await mountHook(() => useAutosave(autosave));
    await settle(() => autosave.type({ notes: 'no pause' }));
    await screen.unmount();
    expect(written).toEqual(['no pause']);
    await answer(fail('locked'));

    await settle(resumeSaving);
    await answer();
    expect(summary().state).toBe('saved');
  });
});

test('a screen opens on the stored values, and on what is still to be corrected', async () => {
  const { autosave, answer } = setUp();
  await settle(() => autosave.type({ email: 'nobody', notes: 'stored' }), pauseMs);
  await answer();
  const { latest } = await mountHook(() => useAutosave(autosave));
  expect(latest()).toEqual({ email: expect.objectContaining({ value: 'nobody', state: 'refused' }) });
});

test("a saved draft outlasts a stored value that lags, and gives way to another unit's", async () => {
  const { autosave, drafts, typeAndPause, answer } = setUp();
  const useStored = create(() => ({ notes: '' }));
  const store = (notes: string) => settle(() => useStored.setState({ notes }));
  await mountHook(() => useLatestDrafts(autosave, useStored()));

  await typeAndPause('Call on ');
  await answer();
  for (const notes of ['Call', 'Call on']) await store(notes);
  expect(drafts().notes?.value).toBe('Call on ');

  await typeAndPause('Call on Monday');
  await store('Theirs, while this one waits');
  await answer();
  await store('Call on Monday');
  expect(drafts().notes?.value).toBe('Call on Monday');

  await store('Theirs, later');
  expect(drafts()).toEqual({});
});
