import type { Lead } from '@shared/leads/lead';
import { sheetOf, workbookBytes, type SheetColumn } from '../../spreadsheets/write-workbook';
import { cellText } from './columns';
import { Notices, type ExportJob, type Rendered } from './job';
import { sheetColumns } from './question-columns';

export async function writeXlsx({ leads, questions, isRepeat, onProgress }: ExportJob): Promise<Rendered> {
  const notices = new Notices();
  const columns = sheetColumns({ leads, questions }).map((column): SheetColumn<Lead> => ({
    ...column,
    textOf: (lead) => cellText(column.cellOf(lead, isRepeat)),
  }));
  const bytes = await workbookBytes(
    [sheetOf({ name: 'Leads', columns, rows: leads, report: (lead, problem) => notices.add(lead, problem) })],
    onProgress,
  );
  return { bytes, rows: leads.length, notices: notices.messages() };
}
