import { useEffect, useRef } from 'react';
import { create, type StoreApi, type UseBoundStore } from 'zustand';
import type { Coded } from '@shared/result';
import type { Message } from '@shared/wording/message';

/** Far shorter than the shortest idle lock. */
const usualPauseMs = 500;

/** What was typed into one field. It is shown in place of the stored value, which lags and is trimmed. */
export interface Draft<Value, Failure = Message> {
  value: Value;
  state: 'unsaved' | 'saved' | 'refused';
  /** What is wrong with the value. Like `failure`, it stays until the next try. */
  fault?: string;
  /** Why main did not store it. */
  failure?: Failure;
  /** Tells one entry from the next, even when their values are equal. */
  version: number;
}

export type Drafts<Fields, Failure = Message> = { [Key in keyof Fields]?: Draft<Fields[Key], Failure> };

/** Main's answer, or a fault that was found without asking it. */
type Outcome<Failure> = { ok: true } | { ok: false; error: Failure } | { fault: string };

interface Options<Fields, Failure> {
  /** Checks and stores one field, so a bad one holds back no other. */
  write: (key: keyof Fields, value: Fields[keyof Fields]) => Outcome<Failure> | Promise<Outcome<Failure>>;
  /** With `never`, only `save` and `finish` write. */
  pauseMs?: number | 'never';
}

export interface Autosave<Fields, Failure = Message> {
  useDrafts: UseBoundStore<StoreApi<Drafts<Fields, Failure>>>;
  /** Saves after a pause. */
  type: (changes: Partial<Fields>) => void;
  /** Saves one field, or all, now. Says whether what had been typed there is stored. */
  save: (key?: keyof Fields) => Promise<boolean>;
  /** Saves, and then lets the stored values show again. Only what is not saved stays. */
  finish: (key?: keyof Fields) => Promise<boolean>;
  /** Resolves once all that would be saved by itself has been. */
  flush: () => Promise<unknown>;
  /** Drops the drafts that match, or all, whether saved or not. */
  discard: (matches?: (draft: Draft<Fields[keyof Fields], Failure>) => boolean) => void;
}

let onUnlock: () => void;
const waitForUnlock = () => new Promise<void>((resolve) => (onUnlock = resolve));
let nextUnlock = waitForUnlock();

/** Call it after an unlock. Main decides whether the new level may save: if not, the draft waits on. */
export function resumeSaving(): void {
  onUnlock();
  nextUnlock = waitForUnlock();
}

/** Saves as one types. Make it outside any component, so that it outlasts the screen and the lock. */
export function createAutosave<Fields extends object, Failure extends Coded = Message>({
  write,
  pauseMs = usualPauseMs,
}: Options<Fields, Failure>): Autosave<Fields, Failure> {
  type Key = keyof Fields;
  type AnyDraft = Draft<Fields[Key], Failure>;

  const useDrafts = create<Drafts<Fields, Failure>>(() => ({}));
  const draftOf = (key: Key): AnyDraft | undefined => useDrafts.getState()[key];
  const entries = () => Object.entries(useDrafts.getState()) as [Key, AnyDraft][];
  const put = (key: Key, draft: AnyDraft) => useDrafts.setState((all) => ({ ...all, [key]: draft }));

  let lastVersion = 0;
  let pause: ReturnType<typeof setTimeout> | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  async function store(key: Key, { value, version }: AnyDraft): Promise<boolean> {
    const isLatest = () => draftOf(key)?.version === version;
    if (!draftOf(key) || (isLatest() && draftOf(key)?.state === 'saved')) return true;

    // Taken first, since the unlock may come before a slow answer does.
    const unlocked = nextUnlock;
    const outcome = await write(key, value);
    const settle = (how: Omit<AnyDraft, 'value' | 'version'>) => {
      if (isLatest()) put(key, { value, version, ...how });
    };

    if ('fault' in outcome) settle({ state: 'refused', fault: outcome.fault });
    else if (outcome.ok) settle({ state: 'saved' });
    else if (outcome.error.code !== 'locked') settle({ state: 'refused', failure: outcome.error });
    else {
      settle({ state: 'unsaved' });
      void unlocked.then(() => isLatest() && save(key));
    }
    return 'ok' in outcome && outcome.ok;
  }

  async function save(only?: Key): Promise<boolean> {
    if (only === undefined) clearTimeout(pause);
    const writes = entries()
      .filter(([key, { state }]) => state !== 'saved' && (only ?? key) === key)
      .map(([key, draft]) => {
        const stored = queue.then(() => store(key, draft));
        queue = stored.catch(() => undefined);
        return stored;
      });
    return (await Promise.all(writes)).every(Boolean);
  }

  function type(changes: Partial<Fields>): void {
    for (const [key, value] of Object.entries(changes) as [Key, Fields[Key]][])
      put(key, { ...draftOf(key), value, state: 'unsaved', version: ++lastVersion });
    clearTimeout(pause);
    if (pauseMs !== 'never') pause = setTimeout(() => void save(), pauseMs);
  }

  function discard(matches: (draft: AnyDraft) => boolean = () => true): void {
    const kept = entries().filter(([, draft]) => !matches(draft));
    useDrafts.setState(Object.fromEntries(kept) as Drafts<Fields, Failure>, true);
  }

  async function finish(key?: Key): Promise<boolean> {
    const isStored = await save(key);
    discard(({ state }) => state === 'saved');
    return isStored;
  }

  const flush = () => (pauseMs === 'never' ? queue : save());

  return { useDrafts, type, save, finish, flush, discard };
}

/** For the screen that shows the drafts. It opens on the stored values, which may have changed since they were saved. */
export function useAutosave<Fields, Failure>(autosave: Autosave<Fields, Failure>): Drafts<Fields, Failure> {
  useEffect(() => {
    autosave.discard(({ state }) => state === 'saved');
    void autosave.save();
    return () => void autosave.finish();
  }, [autosave]);
  return autosave.useDrafts();
}

const asStored = (value: unknown) => JSON.stringify(typeof value === 'string' ? value.trim() : (value ?? ''));

/** For values that another unit may change. Once a draft has come back as stored, a later value takes its place. */
export function useLatestDrafts<Fields>(
  { useDrafts, discard }: Autosave<Fields>,
  stored: Partial<Record<keyof Fields, unknown>>,
): Drafts<Fields> {
  const drafts = useDrafts();
  const returned = useRef(new Set<number>());
  useEffect(() => {
    for (const [key, { value, state, version }] of Object.entries(drafts) as [
      keyof Fields,
      Draft<unknown>,
    ][]) {
      if (state !== 'saved') continue;
      if (asStored(value) === asStored(stored[key])) returned.current.add(version);
      else if (returned.current.delete(version)) discard((draft) => draft.version === version);
    }
  });
  return drafts;
}

export interface Summary {
  state: 'untouched' | 'saving' | 'saved' | 'invalid' | 'failed';
  failure?: Message;
}

/** How all of a screen's drafts stand. */
export function summaryOf(drafts: Drafts<Record<string, unknown>>): Summary {
  const all = Object.values(drafts);
  const failure = all.find((draft) => draft?.failure)?.failure;
  if (failure) return { state: 'failed', failure };
  if (all.some((draft) => draft?.state === 'unsaved')) return { state: 'saving' };
  if (all.some((draft) => draft?.state === 'refused')) return { state: 'invalid' };
  return { state: all.length > 0 ? 'saved' : 'untouched' };
}
