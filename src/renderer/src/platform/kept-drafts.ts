// Texts that could not be saved outlast the staff window and a restart, until they are corrected or discarded.

import { create } from 'zustand';
import { keptLimits, type KeptDraft } from '@shared/ipc/staff-notes';
import type { Autosave, Draft } from './autosave';
import { call } from './ipc/call';

type Section = KeptDraft['section'];

interface Keeping<Key, Value, Failure> {
  /** Each section has one autosave that is kept. */
  section: Section;
  /** What to keep of a draft. With nothing, it is on its way to being saved and is left alone. */
  describe: (
    key: Key,
    draft: Draft<Value, Failure>,
  ) => Pick<KeptDraft, 'label' | 'text' | 'problem'> | undefined;
  /** The draft's value again, or nothing if its box is gone. */
  restore: (key: string, text: string) => Value | undefined | Promise<Value | undefined>;
  /** Goes to its box, within the section. */
  show?: (key: string) => void;
}

/** Those of sections that have not been opened yet too. */
export const useKeptDrafts = create<KeptDraft[]>(() => []);

const keepers = new Map<
  Section,
  Pick<Autosave<object>, 'flush' | 'discard'> & { show?: (key: string) => void }
>();

let onLoaded: () => void;
const loaded = new Promise<void>((resolve) => (onLoaded = resolve));

/** Call it once, with what main has kept. */
export function takeBackDrafts(drafts: KeptDraft[]): void {
  useKeptDrafts.setState(drafts, true);
  onLoaded();
}

async function keep(drafts: KeptDraft[]): Promise<void> {
  if (JSON.stringify(drafts) === JSON.stringify(useKeptDrafts.getState())) return;
  useKeptDrafts.setState(drafts, true);
  const within = drafts.map((draft) => ({ ...draft, text: draft.text.slice(0, keptLimits.text) }));
  await call('notes.set', { drafts: within.slice(-keptLimits.drafts) });
}

/** Call it beside `createAutosave`. It is not for anything personal, since no erasure looks here. */
export function keepDrafts<Key extends string, Value, Failure>(
  autosave: Autosave<Record<Key, Value>, Failure>,
  { section, describe, restore, show }: Keeping<Key, Value, Failure>,
): void {
  function note(): void {
    const drafts = Object.entries(autosave.useDrafts.getState()) as [Key, Draft<Value, Failure>][];
    const own = drafts.flatMap(([key, draft]) => {
      const described = draft.state === 'saved' ? undefined : describe(key, draft);
      return described ? { section, key, ...described } : [];
    });
    void keep([...useKeptDrafts.getState().filter((draft) => draft.section !== section), ...own]);
  }

  async function putBack({ key, text, problem }: KeptDraft): Promise<void> {
    const value = await restore(key, text);
    if (value === undefined || key in autosave.useDrafts.getState()) return;
    autosave.type({ [key]: value } as Partial<Record<Key, Value>>);
    // It is refused again, in its box, unless the cause has gone.
    if (problem !== undefined) await autosave.save(key as Key);
  }

  keepers.set(section, { flush: autosave.flush, discard: () => autosave.discard(), show });
  void loaded.then(async () => {
    const own = useKeptDrafts.getState().filter((draft) => draft.section === section);
    await Promise.allSettled(own.map(putBack));
    autosave.useDrafts.subscribe(note);
    note();
  });
}

/** Saves what is still being typed, and says whether nothing is left unsaved. */
export async function saveAllDrafts(): Promise<boolean> {
  await Promise.all([...keepers.values()].map(({ flush }) => flush()));
  return useKeptDrafts.getState().length === 0;
}

export async function discardAllDrafts(): Promise<void> {
  const forgotten = keep([]);
  for (const { discard } of keepers.values()) discard();
  await forgotten;
}

export const showDraft = ({ section, key }: KeptDraft): void => keepers.get(section)?.show?.(key);
