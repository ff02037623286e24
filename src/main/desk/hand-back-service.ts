import { realpath, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { CopyCheck } from '@shared/desk/hand-back';
import type { Lead } from '@shared/leads/lead';
import { mergeLeads } from '@shared/leads/merge';
import { fail } from '@shared/result';
import type { Message, OnProgress } from '@shared/wording/message';
import { Mirror } from '../backups/mirror';
import type { LeadRepository } from '../leads/repository';
import { abridged, contentsOf, linksAmong } from '../wipe/folder-contents';
import { readCopy } from '../wipe/read-copy';
import type { LostLeads } from './lost-leads';

/** A file or a folder outside the data folder that may hold leads. */
interface Place {
  file: string;
  drive: 'this' | 'other' | 'absent';
  /** Nobody took an imported list for a copy, so nobody needs telling why it is none. */
  isMeantAsCopy: boolean;
}

/** By its folder, because on an overlay file system a file may give another device than its neighbours. */
async function deviceOf(path: string): Promise<number | undefined> {
  try {
    const found = await stat(path);
    return found.isDirectory() ? found.dev : (await stat(dirname(await realpath(path)))).dev;
  } catch {
    return undefined;
  }
}

/** Says what a wipe would lose, and what it would leave. It writes nothing, and trusts no mark. */
export class HandBackService {
  constructor(
    private readonly repository: LeadRepository,
    private readonly lost: LostLeads,
  ) {}

  check(onProgress: OnProgress): Promise<CopyCheck> {
    return this.repository.change(async () => {
      if (this.repository.folder.codec.access === 'locked') return this.#unchecked();
      const { holdingErased, ...found } = await this.#findCopies(onProgress);
      const leftBehind = [...holdingErased, ...(await this.leftBehind())];
      return { ...found, obstacles: await this.#obstacles(), leftBehind };
    });
  }

  async leftBehind(): Promise<Message[]> {
    const repository = await this.repository.current();
    const { folder, settings } = repository;
    const { own, foreign } = await contentsOf(folder);
    const here = (await this.#places()).flatMap(({ file, drive }) => (drive === 'this' ? [file] : []));
    const links = linksAmong(own).map(({ parts }) => join(folder.root, ...parts));
    const isMirrorUnclean = (await repository.leftovers()).some(({ code }) => code === 'mirror-not-cleaned');
    const about = (
      code: 'left-on-this-drive' | 'left-as-foreign' | 'left-behind-link' | 'copy-holds-erased',
      files: string[],
    ) => abridged(files.map((file) => ({ code, file })));
    return [
      ...about('copy-holds-erased', isMirrorUnclean ? [settings['backup.mirror']] : []),
      ...about('left-on-this-drive', here),
      ...about(
        'left-as-foreign',
        foreign.filter((file) => !here.includes(file)),
      ),
      ...about('left-behind-link', links),
      { code: 'not-overwritten' },
    ];
  }

  /** Labels cannot show that a copy opens, or that it holds all of a lead. */
  #unchecked(): CopyCheck {
    const { size: leads } = this.repository.leads.ids;
    return {
      leads,
      missing: leads,
      copies: [],
      passedOver: [],
      obstacles: [{ code: 'wipe-needs-key' }],
      leftBehind: [],
    };
  }

  #mirror(): Promise<Mirror | undefined> {
    return Mirror.at(this.repository.backups, this.repository.settings['backup.mirror']);
  }

  /** The mirror, then all that the journal names, the latest first. */
  async #places(): Promise<Place[]> {
    const { folder, journal } = this.repository;
    const entries = journal.entries
      .filter(({ action }) => action !== 'repair')
      .sort((a, b) => Date.parse(b.at) - Date.parse(a.at));
    const saved = new Set(
      entries.filter(({ action }) => action === 'export' || action === 'backup').map(({ file }) => file),
    );
    const mirror = (await this.#mirror())?.place.path;
    const home = await deviceOf(folder.root);
    const places: Place[] = [];
    for (const file of new Set([mirror, ...entries.map((entry) => entry.file)])) {
      if (!file) continue;
      const device = await deviceOf(file);
      const drive = device === undefined ? 'absent' : device === home ? 'this' : 'other';
      places.push({ file, drive, isMeantAsCopy: file === mirror || saved.has(file) });
    }
    return places;
  }

  async #findCopies(onProgress: OnProgress) {
    const { folder, journal, leads } = this.repository;
    const wanted = new Map(
      leads.entries.flatMap(({ lead }) => (lead.isTest ? [] : [[lead.id, lead] as const])),
    );
    const { size: total } = wanted;
    // A copy from before an undo outranks what was put back, and may have nothing left of it.
    const undone = journal.lists.undone.ids;
    const isCopy = (theirs: Lead, ours: Lead) =>
      mergeLeads(theirs, ours) === theirs && (!undone.has(ours.id) || mergeLeads(ours, theirs) === ours);
    const copies: CopyCheck['copies'] = [];
    const [passedOver, holdingErased]: [Message[], Message[]] = [[], []];
    const mirror = (await this.#mirror())?.place;
    const places = await this.#places();

    for (const [index, { file: path, drive, isMeantAsCopy }] of places.entries()) {
      if (wanted.size === 0) break;
      onProgress({ step: 'reading-copies', share: index / places.length });
      // Each backup on the mirror holds all that the earlier ones do.
      const latest = drive === 'other' && path === mirror?.path && (await mirror.names()).at(-1);
      const file = latest ? join(path, latest) : path;
      const read =
        drive === 'other'
          ? await readCopy(file, folder)
          : fail(drive === 'this' ? 'copy-on-this-drive' : 'copy-absent');
      if (!read.ok) {
        if (isMeantAsCopy) passedOver.push({ code: read.error.code, file });
        continue;
      }
      const [before, { leads: copied, isSealed }] = [wanted.size, read.value];
      for (const theirs of copied) {
        const ours = wanted.get(theirs.id);
        if (ours && isCopy(theirs, ours)) wanted.delete(theirs.id);
      }
      if (wanted.size < before)
        copies.push({ file, leads: before - wanted.size, ...(isSealed && { isSealed }) });
      if (copied.some(({ id }) => journal.erased.has(id)))
        holdingErased.push({ code: 'copy-holds-erased', file });
    }
    const missing = wanted.size;
    return {
      leads: total,
      missing,
      copies,
      passedOver: missing > 0 ? abridged(passedOver) : [],
      holdingErased,
    };
  }

  async #obstacles(): Promise<Message[]> {
    const { length: count } = await this.lost.ids(await this.#mirror());
    const problems = await this.repository.problems();
    const obstacles = abridged(problems.map(({ file }) => ({ code: 'wipe-file-unsound', file })));
    const { size: unopened } = this.repository.leads.unopened;
    if (unopened > 0) obstacles.unshift({ code: 'wipe-leads-unopened', count: unopened });
    return count > 0 ? [{ code: 'wipe-leads-lost', count }, ...obstacles] : obstacles;
  }
}
