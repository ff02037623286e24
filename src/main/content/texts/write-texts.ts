import { placeOfText } from '@shared/texts/labels';
import { textLimits } from '@shared/content/parts';
import { isUnseen, type Version } from '@shared/texts/versions';
import { languages, languageTable, type Language } from '@shared/language';
import type { Settings } from '@shared/settings/settings';
import type { OnProgress } from '@shared/wording/message';
import { sheetOf, workbookBytes, type SheetColumn } from '../../spreadsheets/write-workbook';
import type { Fill } from '../../spreadsheets/xlsx-package';
import { recordCell, recordHeadings } from './record';

/** A text's id, and the text in each language. */
type Row = [id: string, versions: Version[]];

const fills: Partial<Record<Version['state'], Fill>> = { stale: 'yellow', missing: 'red' };

const guidance = [
  'Change the texts under English, French and Arabic, save the file as .xlsx, and send it back.',
  'A red cell lacks its translation. A yellow one is stale: it translates an earlier original. Where says so too, so you can filter by “missing” or “stale”.',
  'Keep {brand}, {phone}, {hotline}, {email}, {address} and {word} as they are. Vitrine fills them in.',
  `A title or a label holds up to ${textLimits.line} characters, and a longer text up to ${textLimits.text.toLocaleString('en')}.`,
  'If you change the original and leave a translation as it is, that translation goes stale.',
  'An emptied cell changes nothing, and neither does a deleted row.',
  'You may sort, filter, move columns and add your own. Leave the headings and the Id column as they are.',
];

/** Colours can be neither filtered in every program nor read aloud, so this says the same in words. */
function whereOf(versions: Version[], settings: Settings): string {
  const [first] = versions;
  if (!first) return '';
  const notes = versions.flatMap(({ language, state }) => {
    const { label } = languageTable[language];
    if (state === 'original') return language === 'en' ? [] : `${label} is the original.`;
    return state === 'current' ? [] : `${label} is ${state}.`;
  });
  if (isUnseen(first.part)) notes.push('Hidden from visitors.');
  return `${placeOfText(first, settings)}\n${notes.join(' ')}`.trim();
}

function languageColumn(language: Language): SheetColumn<Row> {
  const { label, direction } = languageTable[language];
  const own = ([, versions]: Row) => versions.find((version) => version.language === language);
  return {
    header: label,
    width: 52,
    kind: 'passage',
    isRtl: direction === 'rtl',
    textOf: (row) => own(row)?.text,
    fillOf: (row) => fills[own(row)?.state ?? 'current'],
  };
}

export function textsWorkbook(
  texts: Map<string, Version[]>,
  settings: Settings,
  onProgress: OnProgress,
): Promise<Uint8Array> {
  const rows = [...texts];
  const notToEdit = { kind: 'passage', fillOf: () => 'grey' as const } as const;
  const columns: SheetColumn<Row>[] = [
    { header: 'Id', width: 26, ...notToEdit, textOf: ([id]) => id },
    { header: 'Where', width: 40, ...notToEdit, textOf: ([, versions]) => whereOf(versions, settings) },
    ...languages.map(languageColumn),
  ];
  const record: SheetColumn<Row>[] = [
    { header: recordHeadings.id, width: 50, textOf: ([id]) => id },
    { header: recordHeadings.digests, width: 50, textOf: ([, versions]) => recordCell(versions) },
  ];
  const advice: SheetColumn<string> = {
    header: 'How to use this workbook',
    width: 110,
    kind: 'passage',
    textOf: (line) => line,
  };
  return workbookBytes(
    [
      sheetOf({ name: 'Texts', columns, rows }),
      sheetOf({ name: 'Read me', columns: [advice], rows: guidance }),
      sheetOf({ name: 'Exported', isHidden: true, columns: record, rows }),
    ],
    onProgress,
  );
}
