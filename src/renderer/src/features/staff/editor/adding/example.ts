// A template with neutral words in it, for its picture.

import type { z } from 'zod';
import { block, type Block } from '@shared/content/blocks';
import { formOf } from '@shared/content/form';
import type { Values } from '@shared/content/part';
import type { Template } from '@shared/content/templates';

const sentences = [
  'A sentence or two that say what this is, and why it matters to a visitor.',
  'Plain words work best, with one idea to each of these entries.',
  'Say what changes for the client, and how they will know.',
];

/** By slot and field, or by field. Entries take them in turn. */
const words: Record<string, (string | number)[]> = {
  'blocks title': ['Your heading goes here'],
  'blocks intro': ['A line that introduces it, in your own words.'],
  'blocks text': [`${sentences.join(' ')}\n\n${sentences.toReversed().join(' ')}`],
  'statement text': ['A few large words that visitors will remember.'],
  'faq title': ['How does it start?', 'How long does it take?', 'What do we need from you?'],
  'checklist text': ['The first point', 'Another point', 'One more point'],
  'columns text': ['Need', 'Before', 'After'],
  'cells text': ['Subject', 'How it was', 'How it is now'],
  'talks title': ['The opening talk', 'A live demonstration', 'Questions and answers'],
  title: ['Assess', 'Protect', 'Detect', 'Improve'],
  text: sentences,
  note: ['Call us first, then follow these steps.'],
  centre: ['Your subject'],
  value: ['12', '34%', '56 h'],
  label: ['A first figure', 'A second figure', 'A third figure'],
  price: ['100', '200', '300'],
  unit: ['a month'],
  day: ['2030-03-12'],
  start: ['10:00', '11:30', '14:00'],
  length: [30],
};

/** Optional, but most blocks have them. */
const usual = ['title', 'centre'];

function filled(template: Template, schema: z.ZodType, id: string, scopes: unknown[], at: number): Values {
  const { fields, slots } = formOf(schema, template.kind);
  const isWanted = (name: string) => usual.includes(name) || (name === 'intro' && template.kind === 'hero');
  const texts = fields.flatMap(({ name, isOptional }) => {
    const keys = [...scopes.map((scope) => `${String(scope)} ${name}`), name];
    const list = keys.map((key) => words[key]).find(Boolean);
    const isBlockWide = 'kind' in template;
    return list && (!isOptional || (isBlockWide && isWanted(name))) ? [[name, list[at % list.length]]] : [];
  });
  const inner = slots.flatMap(({ name, schema, isList, isOptional }) => {
    const given = [template[name] ?? (name === 'cells' ? [{}, {}, {}] : [])].flat() as Template[];
    const parts = given.map((each, place) =>
      filled(each, schema, `${id}.${name}-${place}`, [name, template.kind], place),
    );
    return parts.length > 0 || !isOptional ? [[name, isList ? parts : parts[0]]] : [];
  });
  return { id, ...Object.fromEntries(texts), ...template, ...Object.fromEntries(inner) } as Values;
}

export const exampleOf = (template: Template, id: string): Block =>
  filled(template, block, id, [template.layout, 'blocks'], 0) as Block;
