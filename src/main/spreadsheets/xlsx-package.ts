import { zip } from '../storage/zip';

const schemas = 'http://schemas.openxmlformats.org';
const relationTypes = `${schemas}/officeDocument/2006/relationships`;
const contentType = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
export const spreadsheetNamespace = `${schemas}/spreadsheetml/2006/main`;

/** Places in `fills` below. The format reserves the first two. */
const fillIds = { none: 0, yellow: 2, red: 3, grey: 4 };
export type Fill = keyof typeof fillIds;
const fills = Object.keys(fillIds) as Fill[];

/** Places in `cellXfs` below. Wrapped text follows, in each fill and both directions. */
export const styleIds = { header: 1, line: 2, date: 3 };
export const wrappedStyleId = (fill: Fill = 'none', isRtl = false): number =>
  4 + fills.indexOf(fill) * 2 + Number(isRtl);

const wrappedFormats = fills.flatMap((fill) =>
  ['', ' horizontal="right" readingOrder="2"'].map((side) => cellFormat(49, 0, ` wrapText="1"${side}`, fill)),
);

const solid = (rgb: string) =>
  `<fill><patternFill patternType="solid"><fgColor rgb="FF${rgb}"/></patternFill></fill>`;

/** Format 49 is Text: without it, Excel would run `=1+1` once somebody edited the cell. */
const styles = `<styleSheet xmlns="${spreadsheetNamespace}">
<numFmts count="1"><numFmt numFmtId="164" formatCode="yyyy\\-mm\\-dd\\ hh:mm"/></numFmts>
<fonts count="2">
<font><sz val="11"/><name val="Calibri"/></font>
<font><b/><sz val="11"/><name val="Calibri"/></font>
</fonts>
<fills count="5"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>
${['FFF2B3', 'FFD6D6', 'F0F0F0'].map(solid).join('')}</fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="${wrappedStyleId() + wrappedFormats.length}">
<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
${cellFormat(49, 1, '')}
${cellFormat(49, 0, '')}
${cellFormat(164, 0, ' horizontal="left"')}
${wrappedFormats.join('\n')}
</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;

function cellFormat(numberFormat: number, font: number, alignment: string, fill: Fill = 'none'): string {
  return `<xf numFmtId="${numberFormat}" fontId="${font}" fillId="${fillIds[fill]}" borderId="0" xfId="0"
applyNumberFormat="1" applyFont="1" applyFill="1" applyAlignment="1"><alignment vertical="top"${alignment}/></xf>`;
}

function relationships(targets: (readonly [type: string, target: string])[]): string {
  const list = targets.map(
    ([type, target], index) =>
      `<Relationship Id="rId${index + 1}" Type="${relationTypes}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${schemas}/package/2006/relationships">${list.join('')}</Relationships>`;
}

export interface Tab {
  /** It is Vitrine's own word, and so needs no escaping. */
  name: string;
  isHidden?: boolean;
  /** The cells under its AutoFilter, as `$A$1:$C$9`. Excel and LibreOffice both keep them under a hidden name. */
  filtered: string;
  xml: Iterable<string>;
}

const sheetPath = (index: number) => `worksheets/sheet${index + 1}.xml`;

function workbookXml(tabs: Tab[]): string {
  const sheets = tabs.map(
    ({ name, isHidden }, index) =>
      `<sheet name="${name}" sheetId="${index + 1}"${isHidden ? ' state="hidden"' : ''} r:id="rId${index + 1}"/>`,
  );
  const filters = tabs.map(
    ({ name, filtered }, index) =>
      `<definedName name="_xlnm._FilterDatabase" localSheetId="${index}" hidden="1">'${name}'!${filtered}</definedName>`,
  );
  return `<workbook xmlns="${spreadsheetNamespace}" xmlns:r="${relationTypes}">
<bookViews><workbookView/></bookViews>
<sheets>${sheets.join('')}</sheets>
<definedNames>${filters.join('')}</definedNames>
</workbook>`;
}

/** All that does not grow with the rows. */
function smallParts(tabs: Tab[]): Record<string, string> {
  const parts = [
    ...tabs.map((_tab, index) => ['worksheet', sheetPath(index)] as const),
    ['styles', 'styles.xml'] as const,
    ['sharedStrings', 'sharedStrings.xml'] as const,
  ];
  const types = [['sheet.main', 'workbook.xml'] as const, ...parts].map(
    ([type, path]) => `<Override PartName="/xl/${path}" ContentType="${contentType}.${type}+xml"/>`,
  );
  return {
    '[Content_Types].xml': `<Types xmlns="${schemas}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
${types.join('\n')}
</Types>`,
    '_rels/.rels': relationships([['officeDocument', 'xl/workbook.xml']]),
    'xl/_rels/workbook.xml.rels': relationships(parts),
    'xl/styles.xml': styles,
    'xl/workbook.xml': workbookXml(tabs),
  };
}

function* declared(xml: Iterable<string>): Generator<string> {
  yield '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
  yield* xml;
}

/** Each piece of XML is compressed as it comes, the sheets' before the strings'. */
export function xlsxPackage(tabs: Tab[], sharedStrings: Iterable<string>): Promise<Uint8Array> {
  return zip([
    ...Object.entries(smallParts(tabs)).map(([path, xml]) => [path, declared([xml])] as const),
    ...tabs.map(({ xml }, index) => [`xl/${sheetPath(index)}`, declared(xml)] as const),
    ['xl/sharedStrings.xml', declared(sharedStrings)],
  ]);
}
