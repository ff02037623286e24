import { importLimits } from '@shared/desk/importing';
import { isUnicode } from '@shared/encodings';
import { decodeOutside } from '@shared/outside-text';
import { fail, ok, type Result } from '@shared/result';
import { ignoreProgress, type Message, type OnProgress } from '@shared/wording/message';
import { Refusal, tooManyRows } from '../../../spreadsheets/grid';
import { listOfCards } from './cards';
import { listOfCsv } from './csv';
import { tellingWords, undecodable } from './letters';
import type { List } from './list';
import { listOfWorkbook } from './workbook';

const startsWith = (bytes: Uint8Array, signature: string) =>
  String.fromCharCode(...bytes.subarray(0, signature.length)) === signature;

/** Text may hold a few stray control codes, but not one in every hundred characters. */
const isBinary = (start: string) =>
  (start.match(/(?![\t-\r])\p{Cc}/gu)?.length ?? 0) > 2 + start.length / 100;

async function listOf(bytes: Uint8Array, chosen: string | undefined, onProgress: OnProgress): Promise<List> {
  if (startsWith(bytes, 'PK\x03\x04') || startsWith(bytes, 'PK\x05\x06'))
    return listOfWorkbook(bytes, onProgress);
  // Excel wraps a workbook that has a password in the container of its old format.
  if (startsWith(bytes, '\xd0\xcf\x11\xe0')) throw new Refusal({ code: 'list-is-xls' });
  if (startsWith(bytes, '%PDF-')) throw new Refusal({ code: 'list-is-pdf' });

  onProgress({ step: 'reading-list' });
  const { text: decoded, encoding } = decodeOutside(bytes, chosen);
  // Files that were joined keep their BOMs, and old programs end a file with Ctrl+Z.
  const text = decoded.replaceAll('\ufeff', '').replaceAll('\x1a', '');
  const start = text.slice(0, 4096);
  if (isBinary(start)) throw new Refusal({ code: 'list-is-binary' });
  if (/^\s*<(\?xml|!doctype|html|head|meta|table)\b/i.test(start))
    throw new Refusal({ code: 'list-is-markup' });
  // A table may have cards in its cells, but then in quotes.
  if (/^(?:[^"]*[\r\n])?[ \t]*BEGIN ?: ?VCARD[ \t]*(?:[\r\n]|$)/i.test(start))
    return listOfCards(bytes, { text, encoding }, chosen);

  const list = listOfCsv(text, onProgress);
  list.notices.push(...undecodable(list.rows));
  if (isUnicode(encoding)) return list;
  const texts = [...list.rows.map(({ cells }) => cells.join(' ')), ...list.headings];
  return { ...list, encoding, tellingWords: tellingWords(texts) };
}

/** Reads a CSV, TSV, XLSX or vCard file, told apart by content. The failure names the cause and the fix. */
export async function readList(
  bytes: Uint8Array,
  encoding?: string,
  onProgress: OnProgress = ignoreProgress,
): Promise<Result<List, Message>> {
  try {
    const list = await listOf(bytes, encoding, onProgress);
    return list.rows.length > importLimits.rows ? fail(tooManyRows().reason) : ok(list);
  } catch (error) {
    if (error instanceof Refusal) return fail(error.reason);
    throw error;
  }
}
