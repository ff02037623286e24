import { localDay } from '@shared/local-time';
import type { StandView } from '@shared/sync/stand';
import type { LeadLabel } from '../leads/version';

/** A lead that is urgent or hot. */
export interface Flagged extends Pick<LeadLabel, 'id' | 'source' | 'device'> {
  kind: NonNullable<LeadLabel['alert']>;
  /** The time of the first version that said so, in ms. */
  since: number;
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
export const timeOf = ({ createdAt, lastEdit }: LeadLabel): number => lastEdit ?? (Date.parse(createdAt) || 0);

/** A total order, so that the order of arrival never matters. */
function isLater(a: LeadLabel, b: LeadLabel): boolean {
  const rest = ({ isTest, alert, event, device }: LeadLabel) => [isTest, alert, event, device].join();
  const lead = (a.lastEdit ?? 0) - (b.lastEdit ?? 0);
  return lead === 0 ? rest(a) > rest(b) : lead > 0;
}

interface Known {
  latest: LeadLabel;
  takenAt: number;
  flaggedAt: number;
}

/** Counts leads by their labels, and so needs no key. Versions cannot be merged unopened: the latest one speaks. */
export class Tally {
  readonly #leads = new Map<string, Known>();

  take(label: LeadLabel): void {
    const known = this.#leads.get(label.id);
    this.#leads.set(label.id, {
      latest: known && !isLater(label, known.latest) ? known.latest : label,
      takenAt: Date.parse(label.createdAt),
      flaggedAt: Math.min(known?.flaggedAt ?? Infinity, label.alert ? timeOf(label) : Infinity),
    });
  }

  clear(): void {
    this.#leads.clear();
  }

  /** Today is this unit's, wherever a lead was taken. */
  count(event: string, isErased: (id: string) => boolean, now: Date): Counts {
    const total = { ...noCounts.total };
    const today = new Map<string, number>();
    const flagged: Flagged[] = [];
    const [dayStart, dayEnd] = [Date.parse(`${localDay(now)}T00:00`), Date.parse(`${localDay(now)}T24:00`)];

    for (const { latest, takenAt, flaggedAt } of this.#leads.values()) {
      const { id, source, device, alert } = latest;
      if (latest.isTest || isErased(id)) continue;
      const isOfShow = latest.event === event;
      if (source === 'import') {
        if (isOfShow) total.fromLists += 1;
        continue;
      }
      const isToday = takenAt >= dayStart && takenAt < dayEnd;
      if (isToday) today.set(device, (today.get(device) ?? 0) + 1);
      if (alert && now.getTime() - flaggedAt < dayMs)
        flagged.push({ id, source, device, kind: alert, since: flaggedAt });
      if (!isOfShow) continue;
      total.leads += 1;
      if (isToday) total.today += 1;
      if (alert) total[alert] += 1;
    }
    return { total, today: [...today], flagged: flagged.sort((a, b) => b.since - a.since).slice(0, maxFlagged) };
  }
}
