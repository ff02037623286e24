import { isUtf8 } from 'node:buffer';
import { parseVcards, type Card } from '@shared/cards/vcard';
import { declaredEncoding, type Decode } from '@shared/cards/vcard-lines';
import { importLimits, type ColumnUse } from '@shared/desk/importing';
import { isUnicode } from '@shared/encodings';
import { decodeOutside } from '@shared/outside-text';
import type { Message } from '@shared/wording/message';
import { stampsIn } from '../../stamp';
import { tellingWords, undecodable } from './letters';
import { tooManyRows } from '../../../spreadsheets/grid';
import type { List } from './list';

/** Joined files mix character sets, and some programs fold a line in the middle of a UTF-8 letter. */
function decodedByCard(bytes: Uint8Array, decode: Decode): string {
  const cards = Buffer.from(bytes)
    .toString('latin1')
    .replaceAll('\xef\xbb\xbf', '')
    .split(/(?=BEGIN:VCARD)/i);
  return cards
    .map((card) => {
      const mended = Buffer.from(card.replace(/\r?\n[ \t](?=[\x80-\xbf])/g, ''), 'latin1');
      // A card that was saved again in another encoding still says UTF-8, which needs no declaring.
      const declared = declaredEncoding(card);
      return decode(mended, declared && !isUnicode(declared) ? declared : undefined);
    })
    .join('');
}

const cardColumns: [string, ColumnUse, (card: Card) => string][] = [
  ['First Name', 'firstName', (card) => card.firstName],
  ['Last Name', 'lastName', (card) => card.lastName],
  ['Full Name', 'fullName', (card) => card.fullName],
  ['Email', 'email', (card) => card.emails[0] ?? ''],
  ['Other Email', 'email', (card) => card.emails.slice(1).join('; ')],
  ['Phone', 'phoneNumber', (card) => card.phones[0] ?? ''],
  ['Other Phone', 'phoneNumber', (card) => card.phones.slice(1).join('; ')],
  ['Company', 'company', (card) => card.company],
  ['Job Title', 'jobTitle', (card) => card.jobTitle],
  ['Notes', 'notes', (card) => card.notes],
];

function cutOffNotices(cards: Card[]): Message[] {
  const [first, ...others] = cards.flatMap((card, index) => (card.isCutOff ? index + 1 : []));
  return first ? [{ code: 'cards-cut-off', first, more: others.length }] : [];
}

/** Some phones leave one byte too many after a value that is otherwise sound UTF-8. */
const withoutStrayByte = (cell: string) =>
  cell.endsWith('\ufffd') && cell.indexOf('\ufffd') === cell.length - 1 && /[^\0-\x7f\ufffd]/.test(cell)
    ? cell.slice(0, -1)
    : cell;

/** `whole` is the file decoded in one piece. What a card declares counts before what the admin has `chosen`. */
export function listOfCards(
  bytes: Uint8Array,
  whole: { text: string; encoding: string },
  chosen?: string,
): List {
  if ((whole.text.match(/^BEGIN:VCARD/gim)?.length ?? 0) > importLimits.rows) throw tooManyRows('card');
  let assumed: string | undefined;
  const assumedTexts: string[] = [];
  const decode: Decode = (part, declared) => {
    const { text, encoding } = decodeOutside(part, declared ?? chosen);
    if (declared || isUnicode(encoding)) return text;
    assumed ??= encoding;
    assumedTexts.push(text);
    return text;
  };
  const text =
    whole.encoding.startsWith('utf-16') || isUtf8(bytes) ? whole.text : decodedByCard(bytes, decode);
  const cards = parseVcards(text.replace(/(END:VCARD)(?=BEGIN:VCARD)/gi, '$1\n'), decode);

  const labels = new Set(cards.flatMap(({ details }) => details.map(({ label }) => label)));
  const detailColumns = [...labels].map((label): (typeof cardColumns)[number] => [
    label,
    'extra',
    ({ details }) => details.find((detail) => detail.label === label)?.value ?? '',
  ]);
  const columns = [...cardColumns, ...detailColumns].filter(([, , read]) => cards.some(read));

  // A card that is cut off may end in half a number. It stays as an empty row, to be counted as skipped.
  const rows = cards.map((card, index): List['rows'][number] => ({
    where: { code: 'at-card', number: index + 1 },
    cells: columns.map(([, , read]) => (card.isCutOff || card.isGroup ? '' : read(card))),
    ...(card.uid && stampsIn(card.notes).length > 0 && { id: card.uid }),
    ...(card.isGroup && { skipped: { code: 'card-is-group' } }),
  }));

  return {
    headings: columns.map(([heading]) => heading),
    mapping: columns.map(([, use]) => use),
    rows: rows.map((row) => ({ ...row, cells: row.cells.map(withoutStrayByte) })),
    notices: [...cutOffNotices(cards), ...undecodable(rows)],
    ...(assumed && { encoding: assumed, tellingWords: tellingWords(assumedTexts) }),
  };
}
