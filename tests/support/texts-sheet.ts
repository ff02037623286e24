import { readFileSync, writeFileSync } from 'node:fs';
import { ignoreProgress } from '@shared/wording/message';
import { sheetsOf } from '../../src/main/spreadsheets/read-workbook';
import { sheetOf, workbookBytes } from '../../src/main/spreadsheets/write-workbook';

/** The rows of each sheet of a workbook, with every cell as it is stored. */
export async function tabsOf(file: string): Promise<string[][][]> {
  const reading = {
    tidy: (text: string) => text,
    whyNoWorkbook: () => ({ code: 'texts-not-xlsx' as const }),
  };
  const sheets = await sheetsOf(readFileSync(file), reading, ignoreProgress);
  return sheets.map(({ rows }) => rows.map(({ cells }) => cells));
}

/** Edits the first sheet, as a translator would. A program that rebuilds the workbook loses the others. */
export async function resave(
  file: string,
  edit: (rows: string[][]) => string[][],
  { keepsRecord = true } = {},
) {
  const [texts = [], ...others] = await tabsOf(file);
  const sheets = [edit(texts), ...(keepsRecord ? others : [])].map(([headings = [], ...rows], index) => {
    const columns = headings.map((header, place) => ({
      header,
      width: 20,
      textOf: (row: string[]) => row[place],
    }));
    return sheetOf({ name: `Sheet${index + 1}`, columns, rows });
  });
  writeFileSync(file, await workbookBytes(sheets, ignoreProgress));
}
