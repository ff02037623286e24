import { stat } from 'node:fs/promises';
import { z } from 'zod';
import type { Saved } from '@shared/data-problems';
import { ok } from '@shared/result';
import { isSpoilt, type Copy } from '../backups/backup-folder';
import { storedNames, type DataFolder } from '../storage/data-folder';
import { WriteQueue } from '../storage/durable-write';
import { StoredDocument } from '../storage/stored-document';
import { LeadReader } from './reader';
import { lastEditOf, type Version } from './version';

const stored = z.object({
  /** By each lead's id, when it was last edited. */
  leads: z.record(z.string(), z.number()),
  /** The backups whose leads are all listed. */
  backups: z.array(z.string()),
});

/** What the store has. */
export interface Holdings {
  lastEditOf(id: string): number | undefined;
  isErased(id: string): boolean;
}

export const lacks = (store: Holdings, id: string, lastEdit: number): boolean =>
  !store.isErased(id) && (store.lastEditOf(id) ?? -1) < lastEdit;

/**
 * The ids of the leads that this unit has had, kept beside its backups. One that the store lacks, and that was not
 * erased, is lost. So is one whose latest edit it lacks. Without its file, the list is made again from the backups.
 */
export class KnownLeads {
  readonly file: string;

  readonly #turns = new WriteQueue();
  readonly #leads = new Map<string, number>();
  readonly #backups = new Set<string>();
  #document?: StoredDocument<z.infer<typeof stored>>;
  #signature?: string;

  constructor(private readonly folder: DataFolder) {
    this.file = folder.path('backups', 'known-leads.json');
  }

  /** Reads the list, and adds the leads of each copy that it has not met. It writes nothing. */
  read(copies: Copy[]): Promise<void> {
    return this.#turns.run(async () => {
      await this.#readFile();
      for (const copy of copies) {
        const leads = this.#backups.has(copy.name) ? undefined : await this.leadsIn(copy);
        if (typeof leads !== 'object') continue;
        for (const lead of [...leads.values()].flat()) this.#note(lead.id, lastEditOf(lead));
        this.#backups.add(copy.name);
      }
    });
  }

  lostFrom(store: Holdings): string[] {
    return [...this.#leads].flatMap(([id, lastEdit]) => (lacks(store, id, lastEdit) ? [id] : []));
  }

  /** `backup` was made of the leads with these `ids`. If the disk refuses the list, it is read from that backup later. */
  add(ids: Iterable<string>, store: Holdings, backup?: string): Promise<void> {
    return this.#turns.run(async () => {
      for (const id of ids) this.#note(id, store.lastEditOf(id) ?? 0);
      for (const id of this.#leads.keys()) if (store.isErased(id)) this.#leads.delete(id);
      if (backup) this.#backups.add(backup);
      await this.#save();
    });
  }

  /** After `read`, for leads that are about to go or to lose an edit. The next backup notes those that stay. */
  forget(ids: string[]): Promise<Saved> {
    return this.#turns.run(() => {
      for (const id of ids) this.#leads.delete(id);
      return this.#save();
    });
  }

  /** Whether rotation can do without a copy. While any lead is lost, it cannot if that copy might hold one. */
  async isDispensable(copy: Copy, store: Holdings, hasLoss: boolean): Promise<boolean> {
    if (!hasLoss && this.#backups.has(copy.name)) return true;
    const leads = await this.leadsIn(copy);
    if (typeof leads !== 'object') return leads === 'spoilt' && !hasLoss;
    return ![...leads.values()].flat().some((lead) => lacks(store, lead.id, lastEditOf(lead)));
  }

  /** By the path of their file. */
  async leadsIn({ place, name }: Copy): Promise<Map<string, Version[]> | 'spoilt' | 'unopened'> {
    const files = await place.open(name, (path) => path.startsWith(`${storedNames.leads}/`));
    if (!files.ok) return isSpoilt(files.error) ? 'spoilt' : 'unopened';
    const found = new Map<string, Version[]>();
    for (const [path, bytes] of files.value)
      for await (const leads of LeadReader.ofBackup(new Map([[path, bytes]]), this.folder.codec).segments())
        found.set(path, leads);
    return found;
  }

  async #save(): Promise<Saved> {
    const list = { leads: Object.fromEntries(this.#leads), backups: [...this.#backups].slice(-1000) };
    const isSaved = JSON.stringify(list) === JSON.stringify(this.#document?.data);
    return !isSaved && this.#document ? this.#document.update(() => list) : ok();
  }

  #note(id: string, lastEdit: number): void {
    this.#leads.set(id, Math.max(lastEdit, this.#leads.get(id) ?? 0));
  }

  async #readFile(): Promise<void> {
    const found = await stat(this.file).catch(() => undefined);
    const signature = [found?.ino, found?.size, found?.ctimeMs].join();
    if (signature === this.#signature) return;
    const format = { file: this.file, version: 1, schema: stored, empty: { leads: {}, backups: [] } };
    this.#document = await StoredDocument.open(this.folder, format);
    this.#signature = signature;
    this.#leads.clear();
    this.#backups.clear();
    for (const [id, lastEdit] of Object.entries(this.#document.data.leads)) this.#leads.set(id, lastEdit);
    for (const name of this.#document.data.backups) this.#backups.add(name);
  }
}
