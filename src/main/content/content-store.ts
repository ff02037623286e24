import { setImmediate as nextTurn } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { afterChange, type Change } from '@shared/content/changes';
import { stepOf, type HistoryStep } from '@shared/content/history';
import { asKept, type Keeping } from '@shared/content/keeping';
import type { ChangeRefusal } from '@shared/content/set-values';
import { outlineOf, type Outline } from '@shared/content/outline';
import { overlay, overlayVersion, type Overlay } from '@shared/content/overlay';
import { resolve, type Resolved } from '@shared/content/resolve';
import type { Content, Page, Site } from '@shared/content/site';
import type { BundledTranslation } from '@shared/content/translation';
import type { DataProblem, WriteFailure } from '@shared/data-problems';
import { ok, type Result } from '@shared/result';
import type { DataFolder } from '../storage/data-folder';
import { StoredDocument, type Writing } from '../storage/stored-document';
import { WriteQueue } from '../storage/durable-write';

const stored = z.object({ edits: overlay });

function openEdits(folder: DataFolder): Promise<StoredDocument<{ edits: Overlay }>> {
  return StoredDocument.open(folder, {
    file: folder.path('overlay'),
    version: 2,
    versionFor: ({ edits }) => overlayVersion(edits),
    schema: stored,
    empty: { edits: {} },
  });
}

const hasAny = (edits: Overlay) => Object.keys(edits).length > 0;

/** Takes a backup's edits if there are none here. Two sets are never mixed, since one may undo the other. */
export async function fillEditsFrom(
  folder: DataFolder,
  copy?: Uint8Array,
): Promise<Result<'kept-ours' | undefined, WriteFailure>> {
  const document = await openEdits(folder);
  const [ours, theirs] = [document.data, document.readCopy(copy)];
  if (!hasAny(theirs.edits) || isDeepStrictEqual(ours, theirs)) return ok();
  return hasAny(ours.edits) ? ok('kept-ours') : document.update(() => theirs);
}

const undoSteps = 200;

type Saved = Result<undefined, WriteFailure>;

/** The edits on the other side of a step. */
interface Stop {
  edits: Overlay;
  step: HistoryStep;
}

interface History {
  past: Stop[];
  future: Stop[];
  typingIn?: string;
}

/** Typing into one field saves often, and is still one step. */
const typingIn = (change: Change) =>
  change.type === 'set' ? [change.id, change.language, ...Object.keys(change.values)].join() : undefined;

/** The bundled content under the admin's edits. */
export class ContentStore {
  readonly #turns = new WriteQueue();
  #history: History = { past: [], future: [] };
  #outline?: Outline;
  #latest?: { edits: Overlay; keeping: Keeping; resolved: Map<BundledTranslation | undefined, Resolved> };

  private constructor(
    readonly bundled: Content,
    private readonly document: StoredDocument<{ edits: Overlay }>,
    private readonly keeping: () => Keeping,
  ) {}

  static async open(
    folder: DataFolder,
    bundled: Content,
    keeping = (): Keeping => 'plain',
  ): Promise<ContentStore> {
    return new ContentStore(bundled, await openEdits(folder), keeping);
  }

  get edits(): Overlay {
    return this.document.data.edits;
  }

  /** A change leaves its own outline here. Only opening, undo, redo and a pack need one built. */
  get outline(): Outline {
    if (this.#outline?.edits !== this.edits) this.#outline = outlineOf(this.bundled, this.edits);
    return this.#outline;
  }

  /** The first outline and the first translation each take main a few frames, so a job has them made in separate turns. */
  async prepare(translation?: BundledTranslation): Promise<void> {
    if (!translation || this.#latest?.resolved.has(translation)) return;
    await nextTurn();
    this.#outline = this.outline;
    await nextTurn();
    this.resolved(translation);
  }

  get site(): Site {
    return this.resolved().site;
  }

  get documents(): Page[] {
    return this.resolved().documents;
  }

  /** Of bundled parts, which can be reverted. */
  get editedIds(): string[] {
    return Object.entries(this.edits).flatMap(([id, fields]) => (fields.addedTo ? [] : id));
  }

  get addedIds(): string[] {
    return Object.entries(this.edits).flatMap(([id, fields]) => (fields.addedTo ? id : []));
  }

  get history(): { canUndo: boolean; canRedo: boolean; undo?: HistoryStep; redo?: HistoryStep } {
    const [undo, redo] = [this.#history.past.at(-1)?.step, this.#history.future[0]?.step];
    return { canUndo: undo !== undefined, canRedo: redo !== undefined, undo, redo };
  }

  get problems(): DataProblem[] {
    return this.document.problems;
  }

  /** `worked` spares main a large change that was worked out elsewhere. It holds only for the edits that it began with. */
  change(
    change: Change,
    worked?: { from: Overlay; to: Overlay },
  ): Promise<Result<undefined, WriteFailure | ChangeRefusal>> {
    return this.#turns.run(async () => {
      const [before, { past }] = [this.outline, this.#history];
      const after =
        worked?.from === before.edits ? ok(outlineOf(this.bundled, worked.to)) : afterChange(before, change);
      if (!after.ok) return after;
      const isSameField = typingIn(change) !== undefined && typingIn(change) === this.#history.typingIn;
      const { edits } = (isSameField ? past.at(-1) : undefined) ?? before;
      const stop = { edits, step: stepOf(change, before, after.value) };
      const saved = await this.#store(after.value.edits, {
        past: [...(isSameField ? past.slice(0, -1) : past), stop].slice(-undoSteps),
        future: [],
        typingIn: typingIn(change),
      });
      if (saved.ok) this.#outline = after.value;
      return saved;
    });
  }

  undo(): Promise<Saved> {
    return this.#turns.run(async () => {
      const { past, future } = this.#history;
      const earlier = past.at(-1);
      if (!earlier) return ok();
      const left = { ...earlier, edits: this.edits };
      return this.#store(earlier.edits, { past: past.slice(0, -1), future: [left, ...future] });
    });
  }

  redo(): Promise<Saved> {
    return this.#turns.run(async () => {
      const [later, ...future] = this.#history.future;
      if (!later) return ok();
      const left = { ...later, edits: this.edits };
      return this.#store(later.edits, { past: [...this.#history.past, left], future });
    });
  }

  /** For a content pack, which has an undo of its own. */
  replace(edits: Overlay, writing: Writing = 'update'): Promise<Saved> {
    return this.#turns.run(() => this.#store(edits, { past: [], future: [] }, writing));
  }

  /** In English, unless it is given a translation. */
  resolved(translation?: BundledTranslation): Resolved {
    const [edits, keeping] = [this.edits, this.keeping()];
    if (this.#latest?.edits !== edits || this.#latest.keeping !== keeping)
      this.#latest = { edits, keeping, resolved: new Map() };
    const resolved = this.#latest.resolved.get(translation) ?? asKept(this.#resolve(translation), keeping);
    this.#latest.resolved.set(translation, resolved);
    return resolved;
  }

  #resolve(translation?: BundledTranslation): Resolved {
    if (translation ?? hasAny(this.edits)) return resolve(this.outline, { translation });
    // Resolving no edits would only delay the first screen.
    const { documents, ...site } = this.bundled;
    return { site, documents };
  }

  async #store(edits: Overlay, history: History, writing: Writing = 'update'): Promise<Saved> {
    const saved = await this.document[writing](() => ({ edits }));
    if (saved.ok) this.#history = history;
    return saved;
  }
}
