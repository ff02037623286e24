import { languageTable, listInWords, type Language } from '../language';
import { counted, megabytes, type Wording } from './words';

const rowsNamed = 12;

/** "Row 4", "Rows 4, 9 and 12", or the first few and how many more. */
function rowList(rows: number[]): string {
  const more = rows.length - rowsNamed;
  const named = [
    ...rows.slice(0, rowsNamed).map(String),
    ...(more > 0 ? [`${more.toLocaleString('en')} more`] : []),
  ];
  return `${rows.length === 1 ? 'Row' : 'Rows'} ${listInWords(named, 'en')}`;
}

interface Rows {
  rows: number[];
}

const ofLanguage = (language: Language) => languageTable[language].label;

/** The spreadsheet of texts: why it is refused, why a row is not taken, and what else to know of it. */
export const texts = {
  'texts-not-xlsx':
    'This is not an .xlsx workbook, or it has a password. Open it in a spreadsheet program, and save it as .xlsx without one.',
  'texts-too-many': ({ rows, bytes }: { rows: number; bytes: number }) =>
    `The workbook holds too much. A sheet of texts has up to ${counted(rows, 'row')}, in a file of up to ${megabytes(bytes)}.`,
  'texts-no-headings':
    'No sheet has the heading Id beside English, French or Arabic. Put those headings back above their columns.',
  'texts-heading-twice': ({ heading }: { heading: string }) =>
    `Two columns are headed ${heading}. Rename or delete the one that Vitrine should not read.`,
  'texts-moved-on': 'The content has changed since this summary was made. Read the file again.',
  'texts-refused': 'The texts do not fit this version of Vitrine.',

  'text-no-id': 'It has no Id. A new text is added in the editor.',
  'text-unknown-id': ({ id }: { id: string }) =>
    `Unknown id “${id}”. It was mistyped, or Vitrine no longer has that text.`,
  'text-id-repeated': ({ id, rows }: Rows & { id: string }) =>
    `Duplicate id “${id}”. ${rowList(rows)} have it: keep one of them.`,
  'text-changed-meanwhile': ({ text }: { text: string }) =>
    `It has changed in Vitrine since the sheet was saved, and ${text ? `now reads “${text}”` : 'is now empty'}.`,
  'text-original-changed': ({ language, text }: { language: Language; text: string }) =>
    `The ${ofLanguage(language)} that it translates has changed in Vitrine since the sheet was saved, and now reads “${text}”.`,
  'text-original-skipped': ({ language }: { language: Language }) =>
    `The ${ofLanguage(language)} that it translates was not taken.`,
  'text-would-revert': ({ text }: { text: string }) =>
    `It is what came with Vitrine, and would undo the edit “${text}”. If that is meant, use Revert in the editor.`,
  'text-lost-placeholder': ({ placeholders }: { placeholders: string[] }) =>
    `It has lost the placeholder ${listInWords(placeholders, 'en')}. Put that back as it was, or change the text in the editor.`,
  'text-too-long': ({ length, limit }: { length: number; limit: number }) =>
    `It is too long: it has ${counted(length, 'character')}, and ${limit.toLocaleString('en')} is the most.`,
  'text-not-text':
    'The spreadsheet has made a date, a number or a formula of it. Format the cell as Text, and type it again.',
  'text-follows-page': 'It now follows the name of its page.',

  'texts-unchecked': ({ rows }: Partial<Rows>) =>
    `${rows ? `${rowList(rows)}: the` : 'The'} workbook has no record of what was exported, so Vitrine could not check whether a text has changed here meanwhile.`,
  'texts-replace-edits': ({ rows }: Rows) =>
    `${rowList(rows)}: the sheet replaces what was edited in Vitrine, and may be the older of the two.`,
  'texts-newer-here': ({ rows }: Rows) =>
    `${rowList(rows)}: changed in Vitrine meanwhile, and not in the sheet. Vitrine’s text stays.`,
  'texts-emptied': ({ rows }: Rows) =>
    `${rowList(rows)}: an empty cell changes nothing. To remove a text, empty or hide it in the editor.`,
  'texts-read-as-shown': ({ rows }: Rows) =>
    `${rowList(rows)}: the spreadsheet has made a number of a cell, which was read as it shows there.`,
  'texts-go-stale': ({ count }: { count: number }) =>
    `${counted(count, 'translation goes', 'translations go')} stale, since only the original has changed. Visitors see the original until you act under To translate.`,
  'texts-no-column': ({ language }: { language: Language }) =>
    `No column is headed ${ofLanguage(language)}, so that language was not read.`,
  'texts-sheet-passed-over': ({ sheet, read }: { sheet: string; read: string }) =>
    `Sheet “${sheet}” holds texts too, but only “${read}” was read.`,
} satisfies Wording;
