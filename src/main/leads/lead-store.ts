import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { Low } from 'lowdb';
import type { Saved, WriteFailure } from '@shared/data-problems';
import type { Lead } from '@shared/leads/lead';
import { withChanges } from '@shared/leads/merge';
import { ok } from '@shared/result';
import { uniqueName, type DataFolder } from '../storage/data-folder';
import { attemptWrite, storeDurably } from '../storage/durable-write';
import type { LeadEvents } from './events';
import { formatSegment, parseSegment, versionsIn } from './segment-format';
import { isUnopened, stored, type Version } from './version';

/** An insert rewrites one segment, so this bounds its cost however many leads there are. */
export const leadsPerSegment = 50;

/** In characters. One card's picture weighs as much as a whole segment of leads without any. */
export const picturesPerSegment = 200_000;

/** A sealed lead without a picture is seldom longer. */
const usualSealedLength = 4000;

const pictureSizeIn = (version: Version) =>
  isUnopened(version)
    ? Math.max(0, version.sealed.data.length - usualSealedLength)
    : (version.cardPicture?.length ?? 0);

const pictureSizeOf = (versions: Version[]) => versions.reduce((size, each) => size + pictureSizeIn(each), 0);

interface OpenSegment {
  leads: Version[];
}

/** An import's segments are never added to, so they can be large, and a long one needs few flushes. */
const perBulkWrite = { leads: 1000, pictures: 4_000_000 };

/** Splits many leads into what one `put` should take, and says where each part starts. */
export function* inWrites<Each extends Version>(
  leads: Each[],
  most = perBulkWrite,
): Generator<{ start: number; part: Each[] }> {
  let [start, size] = [0, 0];
  for (const [index, lead] of leads.entries()) {
    size += pictureSizeOf([lead]);
    const end = index + 1;
    if (end < leads.length && end - start < most.leads && size < most.pictures) continue;
    yield { start, part: leads.slice(start, end) };
    [start, size] = [end, 0];
  }
}

/** Whether a store whose `openSegment` was `open` may still write to the segment `file`. */
export function isStillOpen(file: string, open?: string): boolean {
  const name = basename(file);
  return open !== undefined && name >= open && name.startsWith(open.replace(/\d+\.json$/, ''));
}

/**
 * Writes leads, and only to segments that it created. So capture never waits for old files, and cannot
 * overwrite one that is damaged or that a newer release wrote. Readers merge a lead's versions by its id.
 */
export class LeadStore {
  /** Why the latest save failed, if it did. */
  saveFailure?: WriteFailure;

  readonly #runName = uniqueName();
  readonly #savedIds = new Set<string>();
  #segmentCount = 0;
  #segment: Low<OpenSegment>;

  constructor(
    private readonly folder: DataFolder,
    private readonly events?: LeadEvents,
  ) {
    this.#segment = this.#newSegment();
  }

  get openSegment(): string {
    return `${this.#runName}-${String(this.#segmentCount).padStart(5, '0')}.json`;
  }

  /** Resolves once the lead would survive a power cut. Repeating an id is harmless. */
  add(lead: Lead): Promise<Saved> {
    return this.folder.queue.run(async () => {
      if (this.#savedIds.has(lead.id)) return ok();
      const saved = await this.#append([lead]);
      if (saved.ok) this.#savedIds.add(lead.id);
      this.saveFailure = saved.ok ? undefined : saved.error.code;
      void this.events?.announce({ kind: 'captured' });
      return saved;
    });
  }

  has(id: string): boolean {
    return this.#savedIds.has(id);
  }

  /**
   * Replaces a lead in the open segment, so that outside a fleet no older version stays behind. It resolves to nothing
   * for a lead that capture has moved on from, since only the repository knows whether that has been erased.
   */
  amend(id: string, changes: Partial<Lead>, now: Date): Promise<Saved | undefined> {
    return this.folder.queue.run(async () => {
      const before = this.#segment.data.leads.findLast(
        (each): each is Lead => each.id === id && !isUnopened(each),
      );
      if (!before) return undefined;
      const saved = await this.#write([withChanges(before, changes, now)]);
      this.saveFailure = saved.ok ? undefined : saved.error.code;
      void this.events?.announce({ kind: 'captured' });
      return saved;
    });
  }

  /** Stores new leads, or newer versions, in one write. Those that come sealed are stored as they are. */
  put(leads: Version[]): Promise<Saved> {
    return this.folder.queue.run(() => this.#append(leads));
  }

  /** Lets go of every segment written so far, so that an erasure may rewrite it. */
  startNewSegment(): Promise<void> {
    return this.folder.queue.run(() => {
      this.#segment = this.#newSegment();
      return Promise.resolve();
    });
  }

  /**
   * A version that cannot be opened replaces none, and none replaces it: only their merge is the lead. Nor is any
   * replaced in a fleet. It may have been sent, and an erasure finds mentions only in the versions that are here.
   */
  #othersThan(leads: Version[]): Version[] {
    const replaced = new Set(leads.flatMap((each) => (isUnopened(each) ? [] : each.id)));
    const all = this.#segment.data.leads;
    const others = all.filter((each) => isUnopened(each) || !replaced.has(each.id));
    return others.length < all.length && existsSync(this.folder.path('fleet')) ? all : others;
  }

  #append(leads: Version[]): Promise<Saved> {
    const others = this.#othersThan(leads);
    const isFull = others.length >= leadsPerSegment || pictureSizeOf(others) >= picturesPerSegment;
    if (isFull) this.#segment = this.#newSegment();
    return this.#write(leads);
  }

  async #write(leads: Version[]): Promise<Saved> {
    const [before, others] = [this.#segment.data.leads, this.#othersThan(leads)];
    const saved = await attemptWrite(this.#segment.update((data) => (data.leads = [...others, ...leads])));
    // lowdb keeps the records after a failed write, and the next write would then store them after all.
    if (!saved.ok) this.#segment.data.leads = before;
    return saved;
  }

  #newSegment(): Low<OpenSegment> {
    this.#segmentCount += 1;
    const file = this.folder.path('leads', this.openSegment);
    const { codec } = this.folder;
    // Each version is sealed once, however often its segment is rewritten.
    const forms = new WeakMap<Version, Version>();
    function sealedOnce(version: Version): Version {
      const form = stored(forms.get(version) ?? version, codec);
      forms.set(version, form);
      return form;
    }
    // lowdb's own adapter never flushes, so a power cut takes leads that it had confirmed.
    const adapter = {
      read: async () => ({ leads: versionsIn(parseSegment(await readFile(file), codec)) }),
      write: ({ leads }: OpenSegment) =>
        storeDurably(this.folder.disk, file, formatSegment(leads.map(sealedOnce), codec)),
    };
    return new Low<OpenSegment>(adapter, { leads: [] });
  }
}
