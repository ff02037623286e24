import type { Erased } from '@shared/leads/lead';
import type { Mention } from '@shared/leads/mentions';
import type { Result } from '@shared/result';
import type { Message } from '@shared/wording/message';
import type { SealedLead } from '../leads/version';
import type { UnitHour } from '../visits/unit-hours';
import { Interruption, type Change, type Revision } from './database';
import { deletionOf, keyOfId, type Opened } from './documents';
import type { Parts } from './parts';
import type { Sender } from './sender';
import type { Statuses } from './statuses';

/** This unit's own fault, so it need not stop the sending. */
export class NotStored extends Interruption {}

async function stored(taking: Promise<Result<unknown, Message>>): Promise<void> {
  const taken = await taking;
  if (!taken.ok) throw new NotStored({ code: 'sync-not-stored', cause: taken.error });
}

/** One batch of the feed, sorted by what is to be done with it. */
class Delivery {
  readonly versions = new Map<string, SealedLead>();
  readonly erased: Erased[] = [];
  readonly mentions: Mention[] = [];
  readonly hours: UnitHour[] = [];
  /** Whether the server has each key, by the latest word on it. */
  readonly isThere = new Map<string, boolean>();
  /** Leads of which the server may have versions that it should not. */
  readonly toSweep = new Set<string>();
  /** Bad documents that stand in the place of something that this unit holds. */
  readonly spoilt: Revision[] = [];
}

/** Takes the feed a batch at a time. Each step can be repeated, and the position moves only after the last. */
export class Receiver {
  constructor(
    private readonly parts: Parts,
    private readonly sender: Sender,
    private readonly statuses: Statuses,
  ) {}

  /** Resolves to whether there may be more. */
  async receiveBatch(): Promise<boolean> {
    const { database, checkpoint, holdings } = this.parts;
    const { changes, position, hasMore } = await database.changes(checkpoint.position);
    checkpoint.note(changes);
    const delivery = new Delivery();
    for (const change of changes) this.#sort(change, delivery);

    try {
      for (const [key, isThere] of delivery.isThere) if (isThere) holdings.arriving.add(key);
      await this.#store(delivery);
    } finally {
      holdings.arriving.clear();
    }
    for (const [key, isThere] of delivery.isThere) {
      if (isThere) this.sender.markSent(key);
      else this.sender.markUnsent(key);
    }
    await this.#remove([...delivery.spoilt, ...(await this.#unwantedOnServer(delivery))]);
    checkpoint.position = position;
    return hasMore;
  }

  #sort({ id, rev, isDeleted, document }: Change, delivery: Delivery): void {
    const { documents, holdings, skipped } = this.parts;
    if (id.startsWith('_design/')) return;
    const key = keyOfId(id);
    skipped.remove(id);
    // A deletion erases nothing here. Whoever holds what it took sends that again.
    if (isDeleted) return void delivery.isThere.set(key, false);

    const opened = document === undefined ? 'oversized' : documents.open(id, document);
    if (typeof opened === 'string') {
      skipped.add(id, opened);
      if (opened !== 'newer' && holdings.has(key)) delivery.spoilt.push({ id, rev });
    } else {
      this.#sortSound(key, opened, delivery);
    }
  }

  #sortSound(key: string, { kind, value, isUnderFormerSecret }: Opened, delivery: Delivery): void {
    const { holdings } = this.parts;
    // What a lost unit could have written may add a lead, and never take anything away.
    const onlyAdds = kind === 'hours' || (kind === 'lead' && !value.replaces);
    if (kind === 'lead' && holdings.isUnwanted({ key, leadId: value.id })) delivery.toSweep.add(value.id);
    if (isUnderFormerSecret && !onlyAdds) return;

    if (kind === 'unit') this.statuses.hear(value);
    else delivery.isThere.set(key, true);
    if (kind === 'lead') delivery.versions.set(key, value);
    if (kind === 'hours') delivery.hours.push(value);
    if (kind === 'mention' && !holdings.has(key)) delivery.mentions.push(value);
    if (kind === 'erased' && !holdings.has(key)) delivery.erased.push(value);
    if (kind === 'erased' || (kind === 'lead' && value.replaces)) delivery.toSweep.add(value.id);
  }

  /** Erasures come first, so that no version is stored only to be erased. */
  async #store({ erased, mentions, versions, hours }: Delivery): Promise<void> {
    const { host, holdings } = this.parts;
    if (erased.length + mentions.length > 0) {
      await stored(host.takeErasures({ erased, mentions }));
      await holdings.refresh();
    }

    const lacking = () => [...versions].filter(([key, { id }]) => holdings.lacks({ key, leadId: id }));
    const fresh = lacking().map(([, version]) => version);
    if (fresh.length > 0) {
      await stored(host.storeVersions(fresh));
      await holdings.refresh();
      if (lacking().length > 0) throw new NotStored({ code: 'sync-not-read-back' });
    }

    if (hours.length === 0) return;
    await stored(host.takeHours(hours));
    this.sender.takeHours(hours);
  }

  /** All versions of an erased lead, and those whose blanked form is on the server too. */
  async #unwantedOnServer({ toSweep }: Delivery): Promise<Revision[]> {
    const { database, documents, holdings } = this.parts;
    const versionsOf = (leadIds: string[]) =>
      database.revisionsUnder(leadIds.flatMap((id) => documents.prefixesOf(id)));
    const ofErased = await versionsOf([...toSweep].filter((id) => holdings.erasedIds.has(id)));
    const ofOthers = await versionsOf([...toSweep].filter((id) => !holdings.erasedIds.has(id)));
    const replaced = new Set(ofOthers.flatMap(({ id }) => holdings.replacedBy(keyOfId(id))));
    return [...ofErased, ...ofOthers.filter(({ id }) => replaced.has(keyOfId(id)))];
  }

  /** After a conflict the feed shows the document again, so it is removed then. */
  async #remove(revisions: Revision[]): Promise<void> {
    const { database, checkpoint, skipped } = this.parts;
    const outcomes = await database.write(revisions.map(deletionOf));
    checkpoint.note(outcomes.filter((each) => typeof each !== 'string'));
    for (const [index, { id }] of revisions.entries())
      if (outcomes[index] === 'refused') skipped.add(id, 'refused');
  }
}
