// What makes a client, a quote or a case the sample's, and so must be replaced before it loses its mark.

import { pageTypeOf } from './page-types';
import { lineage, type Part } from './part';
import { hasSameResult, hasSameWords, tokensOf } from './same-words';

/** The bundled part that it is, or is a copy of. */
export const sourceOf = (part: Part): Part => part.origin ?? part;

export const isSampleCase = (page?: Part): boolean =>
  page !== undefined && pageTypeOf(String(sourceOf(page).bundled?.path)) === 'case-study';

const entryFields = ['name', 'company', 'quote', 'results', 'testimonial', 'representative'];

/** The fields that say who it was, what came of it and who vouches for it. */
export function tellingFields(part: Part): string[] {
  const source = sourceOf(part);
  const { bundled, parent } = source;
  if (!bundled) return [];
  if (bundled.sample === true) return entryFields.filter((name) => name in bundled);
  if (!isSampleCase(lineage(source).at(-2))) return [];
  if ('path' in bundled) return ['summary'];
  if (bundled.kind === 'hero') return ['title', 'intro'];
  if (parent?.part.values.kind !== 'stats') return [];
  return /\d/.test(String(bundled.label)) ? ['value', 'label'] : ['value'];
}

/** A company's first word and a person's surname are made up. "Bank" and "Leila" may well be true. */
function coinedWord(part: Part, field: string, shipped: string): string | undefined {
  const isPerson = field === 'representative' || (field === 'name' && 'quote' in part.values);
  if (isPerson) return tokensOf(shipped.split(/[,،]/)[0] ?? '').at(-1);
  return field === 'name' || field === 'company' ? tokensOf(shipped)[0] : undefined;
}

/** Whether `text` still says what the sample `shipped` with in that field, in some language. */
export function isInvented(part: Part, field: string, text: unknown, shipped: unknown): boolean {
  if (typeof text !== 'string' || typeof shipped !== 'string') return false;
  if (text === shipped) return true;
  const coined = coinedWord(part, field, shipped);
  if (coined) return tokensOf(text).includes(coined);
  return (field === 'quote' ? hasSameWords : hasSameResult)(text, shipped);
}

/** An invented quote under a real name is still a sample, and so is any translation of it. */
export function isStillSample(part: Part): boolean {
  const { bundled } = sourceOf(part);
  return tellingFields(part).some((field) => isInvented(part, field, part.values[field], bundled?.[field]));
}

/** Cases retells one of them at length, and must not go on doing so once that case is hidden. */
export function tieFeaturedCase(parts: Map<string, Part>, pages: Part[]): void {
  const featured = parts.get('cases.featured');
  const [link] = featured?.children.actions ?? [];
  if (featured && link && link.values.to === link.bundled?.to)
    featured.goesWith = pages.find(({ values }) => values.path === link.values.to);
}
