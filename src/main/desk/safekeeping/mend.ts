import { basename } from 'node:path';
import { counted } from '@shared/leads/describe';
import { isStillOpen } from '../../leads/lead-store';
import { storedNames } from '../../storage/data-folder';
import { attemptWrite, storeDurably } from '../../storage/durable-write';
import { SegmentAdapter } from '../../storage/segment-adapter';
import type { Books } from '../books';
import { parsePage } from '../journal';
import { scrubIds } from './erase';
import { withBackedUpLeads } from './recover';

async function mendSegment(books: Books, file: string): Promise<void> {
  const adapter = new SegmentAdapter(books.folder.disk, file);
  const salvaged = await adapter.read();
  if (salvaged.trouble !== 'damaged') return;
  const { leads } = await withBackedUpLeads(books.backups, basename(file), salvaged);
  await books.folder.setAside(file);
  await adapter.write({ leads });

  const recovered = new Set(leads.map(({ id }) => id)).size - salvaged.leads.length;
  const summary = `${counted(salvaged.leads.length, 'lead')} still readable, ${recovered} more from a backup`;
  await books.record({ action: 'repair', by: 'automatic', summary, file });
}

async function mendJournalPage({ folder, backups }: Books, file: string): Promise<void> {
  for await (const copy of backups.copiesOf(`${storedNames.journal}/${basename(file)}`)) {
    if (typeof parsePage(copy) !== 'string') return storeDurably(folder.disk, file, copy);
  }
}

/** Repairs damaged files, and finishes an erasure that was cut short. What the disk refuses stays as it is. */
export async function mend(books: Books): Promise<void> {
  const { leads, journal, store, surroundings } = books;
  const pages = journal.problems.filter(({ kind }) => kind === 'damaged');
  const segments = leads.problems.filter(
    ({ kind, file }) => kind === 'damaged' && !isStillOpen(basename(file), surroundings.openSegment),
  );
  if (pages.length + segments.length > 0) {
    await store.seal();
    for (const { file } of pages) await attemptWrite(mendJournalPage(books, file));
    for (const { file } of segments) await attemptWrite(mendSegment(books, file));
    await journal.refresh();
    await books.reload();
  }
  if (leads.unscrubbedIds.size > 0) await scrubIds(books, new Set(leads.unscrubbedIds));
}
