import { stringify } from 'csv-stringify/sync';
import type { Lead } from '@shared/leads/lead';
import { inBatches } from '../../storage/in-batches';
import { guarded } from '../../spreadsheets/cells';
import { cellText, type LeadColumn } from './columns';
import type { ExportJob, Rendered } from './job';
import { sheetColumns } from './question-columns';

export function csvRows(leads: Lead[], columns: LeadColumn[], isRepeat?: ExportJob['isRepeat']): string[][] {
  return leads.map((lead) => columns.map(({ cellOf }) => guarded(cellText(cellOf(lead, isRepeat)))));
}

/** Quoting every cell keeps it whole under either delimiter. */
export function csvBytes(rows: string[][], delimiter = ','): Buffer {
  return Buffer.from(stringify(rows, { delimiter, quoted: true, record_delimiter: 'windows' }));
}

export function writeCsv({ leads, questions, delimiter, isRepeat, onProgress }: ExportJob): Rendered {
  const columns = sheetColumns({ leads, questions });
  // Excel needs the BOM to read UTF-8.
  const parts = [Buffer.from('\ufeff'), csvBytes([columns.map(({ header }) => guarded(header))], delimiter)];
  for (const batch of inBatches(leads, onProgress))
    parts.push(csvBytes(csvRows(batch, columns, isRepeat), delimiter));
  return { bytes: Buffer.concat(parts), rows: leads.length, notices: [] };
}
