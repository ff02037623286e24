// An XLSX file as sheets of text.

import { posix } from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import { importLimits } from '@shared/desk/importing';
import type { Message, OnProgress } from '@shared/wording/message';
import { streamZip, type StreamedEntry } from '../storage/zip';
import { mostGridRows, Refusal, tooManyRows } from './grid';
import {
  numberFormat,
  readSheet,
  shownPattern,
  type CellReading,
  type Sheet,
  type SheetContext,
} from './read-sheet';
import { cellString, elementsIn, readXml } from './xml';

const workbookPath = 'xl/workbook.xml';

const damagedWorkbook = (): Refusal => new Refusal({ code: 'workbook-damaged' });
const tooLarge = (limit: number): Refusal => new Refusal({ code: 'workbook-too-large', limit });

const lastRowStart = /^.*(?=<(?:\w+:)?row\s[^<>]*?\br=)/s;
const valueEnd = /[/:][vtf]>/;

/**
 * Formatting a whole column makes a million rows with nothing in them. They are dropped as they are unpacked,
 * which is many times faster than parsing them. Only numbered rows are, so the others keep their numbers.
 */
async function* withoutEmptyRows(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let [run, isRows] = ['', false];
  for await (const piece of pieces) {
    const cut = lastRowStart.exec(piece)?.[0].length;
    run += piece.slice(0, cut);
    if (cut !== undefined) {
      if (!isRows || valueEnd.test(run)) yield run;
      [run, isRows] = [piece.slice(cut), true];
    } else if (run.length > longestRun) {
      yield run;
      [run, isRows] = ['', false];
    }
  }
  yield run;
}

/** More than an empty row of 16,384 formatted cells takes. */
const longestRun = 1_000_000;

/** The XML files of a workbook, read within the limits. */
class Parts {
  #unpacked = 0;
  #kept = 0;

  constructor(private readonly entries: Map<string, StreamedEntry>) {}

  has(path: string): boolean {
    return this.entries.has(path);
  }

  async *#text(path: string): AsyncGenerator<string> {
    const entry = this.entries.get(path);
    this.#unpacked += entry?.size ?? 0;
    if (this.#unpacked > importLimits.workbookBytes) throw tooLarge(importLimits.workbookBytes);
    const decoder = new StringDecoder();
    for await (const piece of entry?.pieces() ?? []) yield decoder.write(piece);
  }

  /** An empty document if there is no such file. */
  async read(path = '', sieve = (pieces: AsyncIterable<string>) => pieces): Promise<string> {
    let xml = '';
    for await (const piece of sieve(this.#text(path))) {
      this.#kept += piece.length;
      if (this.#kept > importLimits.bytes) throw tooLarge(importLimits.bytes);
      xml += piece;
    }
    return xml.trimStart() || '<none/>';
  }

  /** The files and web addresses that a file refers to. */
  async relationsOf(path: string): Promise<{ id: string; type: string; target: string }[]> {
    const { dir, base } = posix.parse(path);
    const relations = elementsIn(await this.read(`${dir}/_rels/${base}.rels`), 'Relationship');
    return relations.map(({ Id: id = '', Type = '', Target = '', TargetMode }) => ({
      id,
      type: posix.basename(Type),
      target: TargetMode === 'External' ? Target : posix.resolve('/', dir, Target).slice(1),
    }));
  }
}

function sharedStrings(xml: string): string[] {
  const strings: string[] = [];
  let string = '';
  readXml(xml, {
    text: (name, text) => name === 't' && (string += text),
    close(name) {
      if (name !== 'si') return;
      strings.push(cellString(string));
      string = '';
    },
  });
  return strings;
}

function styleFormats(xml: string): Pick<SheetContext, 'formats' | 'patterns'> {
  const patterns = new Map(elementsIn(xml, 'numFmt', 'numFmts').map((own) => [own.numFmtId, own.formatCode]));
  const ids = elementsIn(xml, 'xf', 'cellXfs').map(({ numFmtId = '0' }) => numFmtId);
  return {
    formats: ids.map((id) => numberFormat(id, patterns.get(id))),
    patterns: ids.map((id) => shownPattern(id, patterns.get(id))),
  };
}

const isOn = (flag?: string) => flag === '1' || flag === 'true';

export type NamedSheet = Sheet & { name: string };

interface Reading extends CellReading {
  /** Of a zip file that is no workbook, by the names in it. */
  whyNoWorkbook: (entries: Map<string, unknown>) => Message;
}

async function readSheets(parts: Parts, reading: CellReading, onProgress: OnProgress): Promise<NamedSheet[]> {
  const workbook = await parts.read(workbookPath);
  const relations = await parts.relationsOf(workbookPath);
  const partOf = (wanted: string) =>
    parts.read(relations.find(({ type }) => type === wanted)?.target ?? `xl/${wanted}.xml`);
  const context = {
    ...reading,
    strings: sharedStrings(await partOf('sharedStrings')),
    ...styleFormats(await partOf('styles')),
    isFrom1904: isOn(elementsIn(workbook, 'workbookPr')[0]?.date1904),
    isUncalculated: isOn(elementsIn(workbook, 'calcPr')[0]?.fullCalcOnLoad),
  };

  onProgress({ step: 'reading-list' });
  const paths = new Map(relations.map(({ id, target }) => [id, target]));
  const sheets: NamedSheet[] = [];
  let rows = 0;
  for (const { name = '', id = '' } of elementsIn(workbook, 'sheet')) {
    const path = paths.get(id) ?? '';
    if (!parts.has(path)) throw damagedWorkbook();
    const links = new Map((await parts.relationsOf(path)).map((link) => [link.id, link.target]));
    const sheet = readSheet(await parts.read(path, withoutEmptyRows), { ...context, links });
    rows += sheet.rows.length;
    if (rows > mostGridRows) throw tooManyRows();
    sheets.push({ name, ...sheet });
  }
  return sheets;
}

/** It throws a `Refusal` that names the cause. */
export async function sheetsOf(
  bytes: Uint8Array,
  reading: Reading,
  onProgress: OnProgress,
): Promise<NamedSheet[]> {
  onProgress({ step: 'unpacking-workbook' });
  const entries = await streamZip(bytes);
  if (!entries.ok) throw damagedWorkbook();
  if (!entries.value.has(workbookPath)) throw new Refusal(reading.whyNoWorkbook(entries.value));
  try {
    return await readSheets(new Parts(entries.value), reading, onProgress);
  } catch (error) {
    throw error instanceof Refusal ? error : damagedWorkbook();
  }
}
