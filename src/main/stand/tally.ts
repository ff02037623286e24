import { localDay } from '@shared/local-time';
import type { StandView } from '@shared/sync/stand';
import type { LeadLabel } from '../leads/version';

/** A lead that is urgent or hot. */
export interface Flagged extends Pick<LeadLabel, 'id' | 'source' | 'device'> {
  kind: NonNullable<LeadLabel['alert']>;
  /** The time of the first version that said so, in ms. */
  since: number;
  /** Whether that version has just been received. */
  isFromFleet: boolean;
}

/** All that the Stand screen needs of the leads. It stays small however many there are. */
export interface Counts {
  total: StandView['total'];
  /** By the device's name. Whatever their event, so that a unit with a mistyped one is still seen to work. */
  today: [device: string, leads: number][];
  /** The latest of them. */
  flagged: Flagged[];
}

export const noCounts: Counts = {
  total: { leads: 0, today: 0, urgent: 0, hot: 0, fromLists: 0 },
  today: [],
  flagged: [],
};

const maxFlagged = 500;
const dayMs = 86_400_000;

/** When a version was made, in ms. */
const timeOf = ({ createdAt, lastEdit }: LeadLabel): number => lastEdit ?? (Date.parse(createdAt) || 0);

/** A total order, so that the order of arrival never matters. */
function isLater(a: LeadLabel, b: LeadLabel): boolean {
  const rest = ({ isTest, alert, event, device }: LeadLabel) => [isTest, alert, event, device].join();
  const lead = (a.lastEdit ?? 0) - (b.lastEdit ?? 0);
  return lead === 0 ? rest(a) > rest(b) : lead > 0;
}

interface Known {
  latest: LeadLabel;
  takenAt: number;
  flagged?: Pick<Flagged, 'since' | 'isFromFleet'>;
}

/** Counts leads by their labels, and so needs no key. Versions cannot be merged unopened: the latest one speaks. */
export class Tally {
  readonly #leads = new Map<string, Known>();
  readonly #erased = new Set<string>();
  #counted?: { key: string; counts: Counts };

  take(label: LeadLabel, isFromFleet = false): void {
    if (this.#erased.has(label.id)) return;
    const [known, since] = [this.#leads.get(label.id), timeOf(label)];
    const isFirstFlag = label.alert !== undefined && since < (known?.flagged?.since ?? Infinity);
    this.#counted = undefined;
    this.#leads.set(label.id, {
      latest: known && !isLater(label, known.latest) ? known.latest : label,
      takenAt: Date.parse(label.createdAt),
      flagged: isFirstFlag ? { since, isFromFleet } : known?.flagged,
    });
  }

  erase(ids: string[]): void {
    for (const id of ids) {
      this.#erased.add(id);
      this.#leads.delete(id);
    }
    this.#counted = undefined;
  }

  /** Today is this unit's, wherever a lead was taken. */
  count(event: string, now: Date): Counts {
    const key = `${localDay(now)} ${event}`;
    if (this.#counted?.key !== key) this.#counted = { key, counts: this.#countAfresh(event, now) };
    return this.#counted.counts;
  }

  #countAfresh(event: string, now: Date): Counts {
    const total = { ...noCounts.total };
    const today = new Map<string, number>();
    const flagged: Flagged[] = [];
    const [dayStart, dayEnd] = [Date.parse(`${localDay(now)}T00:00`), Date.parse(`${localDay(now)}T24:00`)];

    for (const { latest, takenAt, flagged: first } of this.#leads.values()) {
      const { id, source, device, alert } = latest;
      if (latest.isTest) continue;
      const isOfShow = latest.event === event;
      if (source === 'import') {
        if (isOfShow) total.fromLists += 1;
        continue;
      }
      const isToday = takenAt >= dayStart && takenAt < dayEnd;
      if (isToday) today.set(device, (today.get(device) ?? 0) + 1);
      if (alert && first && now.getTime() - first.since < dayMs)
        flagged.push({ id, source, device, kind: alert, ...first });
      if (!isOfShow) continue;
      total.leads += 1;
      if (isToday) total.today += 1;
      if (alert) total[alert] += 1;
    }
    return {
      total,
      today: [...today],
      flagged: flagged.sort((a, b) => b.since - a.since).slice(0, maxFlagged),
    };
  }
}
