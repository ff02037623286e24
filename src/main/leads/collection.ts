import type { Lead } from '@shared/leads/lead';
import { mergeLeads } from '@shared/leads/merge';
import { Entry } from './entry';
import { People } from './person';
import { isUnopened, labelOf, lastEditOf, type LeadLabel, type Version } from './version';

/** Every lead in memory, each merged from its versions. */
export class Collection {
  /** Rises with each change. */
  version = 0;
  /** Leads that a file still holds though they are erased, or that mention someone who is. */
  readonly unscrubbedIds = new Set<string>();

  /** By id, the latest label of the versions that could not be opened. `entries` lacks what those hold. */
  readonly unopened = new Map<string, LeadLabel>();

  readonly #byId = new Map<string, Entry>();
  #people?: People;

  constructor(private readonly isErased: (id: string) => boolean) {}

  /** In no particular order. */
  get entries(): Entry[] {
    return [...this.#byId.values()];
  }

  people(phoneRegion: string): People {
    if (this.#people?.phoneRegion !== phoneRegion) this.#people = new People(this.entries, phoneRegion);
    return this.#people;
  }

  get(id: string): Entry | undefined {
    return this.#byId.get(id);
  }

  /** Opened or not. */
  get ids(): Set<string> {
    return new Set([...this.#byId.keys(), ...this.unopened.keys()]);
  }

  /** One for each lead, opened or not. It is for counts that must be right without the private key. */
  get labels(): Pick<LeadLabel, 'id' | 'createdAt' | 'isTest'>[] {
    const isLatest = (lead: Lead) =>
      !this.unopened.has(lead.id) || lastEditOf(lead) === this.lastEditOf(lead.id);
    const opened = this.entries.map(({ lead }) => lead).filter(isLatest);
    const others = [...this.unopened.values()].filter(({ id }) => {
      const lead = this.get(id)?.lead;
      return !lead || !isLatest(lead);
    });
    return [...opened, ...others];
  }

  /** Of any version, opened or not. Nothing for a lead that is not here. */
  lastEditOf(id: string): number | undefined {
    const [lead, label] = [this.#byId.get(id)?.lead, this.unopened.get(id)];
    return (lead ?? label) && Math.max(lead ? lastEditOf(lead) : 0, label?.lastEdit ?? 0);
  }

  take(lead: Version): void {
    if (this.isErased(lead.id)) {
      this.unscrubbedIds.add(lead.id);
      return;
    }
    if (isUnopened(lead)) {
      if (lastEditOf(lead) >= (this.unopened.get(lead.id)?.lastEdit ?? 0))
        this.unopened.set(lead.id, labelOf(lead));
      return;
    }
    const known = this.#byId.get(lead.id)?.lead;
    const merged = known ? mergeLeads(known, lead) : lead;
    if (merged === known) return;
    const entry = new Entry(merged);
    this.#byId.set(lead.id, entry);
    this.#people?.take(entry);
    this.version += 1;
  }

  clear(): void {
    this.#byId.clear();
    this.unopened.clear();
    this.unscrubbedIds.clear();
    this.#people = undefined;
    this.version += 1;
  }
}
