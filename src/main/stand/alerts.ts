// Alerts are derived, and never stored. So an erasure or a lower rating withdraws one, and none is raised twice.

import type { Link, StandAlert, StandUnit } from '@shared/sync/stand';
import type { Flagged } from './tally';

const hourMs = 3_600_000;

/** How long each is news. A hot lead has soon left the hall, whereas an attack goes on. */
const newsForMs = { urgent: 12 * hourMs, hot: 2 * hourMs, quiet: 12 * hourMs };

/** A hall's network drops for less than this all day long. */
const cutOffAfterMs = 60_000;

const maxLeadAlerts = 3;

interface Facts {
  flagged: Flagged[];
  /** The ids of those that another unit has flagged. */
  received: Set<string>;
  units: StandUnit[];
  link: Link;
  downSince?: number;
  joinedAt: number;
  dismissed: Set<string>;
  now: number;
}

/** Dismissing it dismisses each id that it `covers`. */
export interface Raised {
  alert: StandAlert;
  covers: string[];
}

const iso = (time: number) => new Date(time).toISOString();
const alone = (alert: StandAlert): Raised => ({ alert, covers: [alert.id] });
const idOf = ({ kind, id }: Flagged) => `${kind} ${id}`;

function ofLeads({ flagged, received, joinedAt, dismissed, now }: Facts): Raised[] {
  // Staff need no telling of what they have entered on this unit themselves.
  const isNews = (lead: Flagged) =>
    received.has(lead.id) || (lead.kind === 'urgent' && lead.source !== 'staff');
  const pending = flagged
    .filter(({ kind, since }) => since >= joinedAt && now - since < newsForMs[kind])
    .filter((lead) => isNews(lead) && !dismissed.has(idOf(lead)))
    .sort((a, b) => b.kind.localeCompare(a.kind) || b.since - a.since);

  const shown = pending.length > maxLeadAlerts ? maxLeadAlerts - 1 : maxLeadAlerts;
  const raised = pending.slice(0, shown).map((lead) => {
    const { kind, id: leadId, device, since } = lead;
    return alone({ id: idOf(lead), kind, leadId, device, at: iso(Math.min(since, now)) });
  });
  const rest = pending.slice(shown);
  if (rest.length === 0) return raised;
  const urgent = rest.filter(({ kind }) => kind === 'urgent').length;
  const at = iso(Math.min(Math.max(...rest.map(({ since }) => since)), now));
  const alert = { id: 'several', kind: 'several', urgent, hot: rest.length - urgent, at } as const;
  return [...raised, { alert, covers: rest.map(idOf) }];
}

/** Each id holds the start of its silence, so the next silence is a new alert. */
function ofSilence({ units, link, downSince, joinedAt, now }: Facts): StandAlert[] {
  if (downSince !== undefined && now - downSince >= cutOffAfterMs)
    return [{ id: `cut-off ${downSince}`, kind: 'cut-off', at: iso(downSince), problem: link.problem }];
  return units
    .filter(({ state }) => state === 'quiet')
    .filter(({ lastSeen }) => Date.parse(lastSeen) >= Math.max(joinedAt, now - newsForMs.quiet))
    .map(({ unit, name, lastSeen }) => ({
      id: `quiet ${unit} ${lastSeen}`,
      kind: 'quiet',
      unit,
      device: name,
      at: lastSeen,
    }));
}

/** The most pressing first. */
export function alertsOf(facts: Facts): Raised[] {
  const silences = ofSilence(facts).filter(({ id }) => !facts.dismissed.has(id));
  return [...ofLeads(facts), ...silences.map(alone)];
}
