// What each cell held when its sheet was saved. It lies on a hidden sheet of its own, by id, so that sorting and
// rearranging the texts cannot disturb it.

import { createHash } from 'node:crypto';
import { cleanText } from '@shared/clean-text';
import { cleanContentLine, type Field } from '@shared/content/form';
import type { Version } from '@shared/texts/versions';
import { languages, type Language } from '@shared/language';

/** The first tells the record from any other sheet, whatever its tab is called. */
export const recordHeadings = { id: 'Exported by Vitrine', digests: 'Checksums' };

export type Digests = Partial<Record<Language, string>>;

/** As it would be stored, so that a spreadsheet's own line ends and stray spaces are no change. */
export const asStored = ({ control }: Field, text: string): string =>
  control === 'line' ? cleanContentLine(text) : cleanText(text);

export const digestOf = (field: Field, text: string): string =>
  createHash('sha256').update(asStored(field, text)).digest('hex').slice(0, 12);

export const recordCell = (versions: Version[]): string =>
  versions.map(({ field, text }) => digestOf(field, text)).join(' ');

/** Nothing if somebody has typed over it. */
export function digestsIn(cell = ''): Digests | undefined {
  if (!/^[\da-f]{12}( [\da-f]{12})+$/.test(cell)) return undefined;
  const digests = cell.split(' ');
  return Object.fromEntries(languages.map((language, index) => [language, digests[index]]));
}
