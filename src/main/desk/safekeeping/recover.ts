import { storedNames } from '../../storage/data-folder';
import { parseSegment, type Segment } from '../../storage/segment-format';
import type { Backups } from './backups';

/** Fills a damaged segment in from its latest sound backup, and keeps what was added or edited since. */
export async function withBackedUpLeads(backups: Backups, name: string, segment: Segment): Promise<Segment> {
  if (segment.trouble !== 'damaged') return segment;
  for await (const copy of backups.copiesOf(`${storedNames.leads}/${name}`)) {
    const { leads, trouble } = parseSegment(copy);
    if (trouble) continue;
    const backedUp = new Set(leads.map(({ id, editedAt }) => JSON.stringify([id, editedAt])));
    const later = segment.leads.filter(({ id, editedAt }) => !backedUp.has(JSON.stringify([id, editedAt])));
    return { leads: [...leads, ...later], trouble: 'damaged' };
  }
  return segment;
}
