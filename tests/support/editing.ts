// Edits of the bundled content, made as the editor makes them.

import { afterChange, change } from '@shared/content/changes';
import { blockTemplates } from '@shared/content/block-templates';
import { addingBlock, addingPage } from '@shared/content/new-parts';
import { outlineOf } from '@shared/content/outline';
import { partsUnder } from '@shared/content/part';
import { resolve } from '@shared/content/resolve';
import { bundledTranslations, readBundledContent } from '../../src/main/content/bundled-site';

export const bundled = readBundledContent('resources');
export const translations = bundledTranslations('resources');
export const untouched = outlineOf(bundled, {});

export const set = (id, values, language?) => ({ type: 'set', id, values, language });
export const hide = (id) => ({ type: 'hide', ids: [id], isHidden: true });
export const show = (id) => ({ type: 'hide', ids: [id], isHidden: false });
export const page =
  (type, more = {}) =>
  (outline) =>
    addingPage(outline, { id: 'own', type, name: 'OT Security', language: 'en', ...more });
export const live = (type) => [page(type), set('own', { summary: 'Plants and pipelines.' }), show('own')];

export function after(...steps) {
  return steps.reduce((outline, step) => {
    const outcome = afterChange(outline, change.parse(typeof step === 'function' ? step(outline) : step));
    if (!outcome.ok) throw new Error(`The change was refused: ${outcome.error.code}`);
    return outcome.value;
  }, untouched);
}

export const siteOf = (outline, language = 'en') =>
  resolve(outline, { translation: translations(language) }).site;
export const pageIn = (site, id) => site.pages.find((each) => each.id === id);
export const everything = (value) =>
  typeof value === 'object' ? [value, ...Object.values(value).flatMap(everything)] : [];

/** A block from the gallery, by its name there. */
export const own = (pageId: string, name: string, id: string, at: number) => (outline) =>
  addingBlock(outline.parts.get(pageId), blockTemplates.find((each) => each.name === name).template, id, at);

const otherValues = { day: '2027-03-09', time: '14:30', length: 30, video: `/uploads/${'a'.repeat(32)}.mp4` };

/** Gives a value to all that a part and those in it lack. */
export const filling =
  (id: string, wordsFor = (field) => `Our ${field.name}`) =>
  (outline) => ({
    type: 'together',
    steps: [...partsUnder(outline.parts.get(id))].flatMap((part) =>
      part.fields
        .filter(({ name }) => part.lacking.includes(name))
        .map((field) => set(part.id, { [field.name]: otherValues[field.control] ?? wordsFor(field) })),
    ),
  });
