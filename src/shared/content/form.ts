import { z } from 'zod';
import { cleanText, withScheme } from '../clean-text';
import { fail, ok, type Result } from '../result';
import { categoryId, pdfName } from './collections';
import {
  art,
  day,
  icon,
  line,
  minutes,
  pictureUrl,
  routePath,
  sectionId,
  text,
  textLimits,
  time,
  webAddress,
} from './parts';
import { captionsUrl, videoUrl } from './video';

type Control =
  | {
      control:
        | 'line'
        | 'text'
        | 'address'
        | 'icon'
        | 'art'
        | 'picture'
        | 'pdf'
        | 'video'
        | 'captions'
        | 'page'
        | 'section'
        | 'category'
        | 'day'
        | 'time'
        | 'length'
        | 'switch';
    }
  | { control: 'choice'; options: string[] }
  | { control: 'number'; min: number; max: number };

/** A value that an admin can change. */
export type Field = Control & { name: string; isOptional: boolean; schema: z.ZodType };

/** A place for other parts: a list, or room for one. */
export interface Slot {
  name: string;
  isList: boolean;
  isOptional: boolean;
  min: number;
  max: number;
  schema: z.ZodType;
}

export interface Form {
  fields: Field[];
  slots: Slot[];
  /** What is given when a part is added, and never changes. */
  fixed: Record<string, z.ZodType>;
}

const maxListLength = 500;

/** Other things point at these, or the design hangs on them. */
const fixedNames = ['kind', 'layout', 'path'];
const uneditable = [...fixedNames, 'id', 'sample', 'renamed', 'isUnlisted', 'redirects'];

const controls = new Map<z.ZodType, Control>([
  [line, { control: 'line' }],
  [text, { control: 'text' }],
  [webAddress, { control: 'address' }],
  [icon, { control: 'icon' }],
  [art, { control: 'art' }],
  [pictureUrl, { control: 'picture' }],
  [pdfName, { control: 'pdf' }],
  [videoUrl, { control: 'video' }],
  [captionsUrl, { control: 'captions' }],
  [routePath, { control: 'page' }],
  [sectionId, { control: 'section' }],
  [categoryId, { control: 'category' }],
  [day, { control: 'day' }],
  [time, { control: 'time' }],
  [minutes, { control: 'length' }],
]);

function controlOf(schema: z.ZodType): Control | undefined {
  if (controls.has(schema)) return controls.get(schema);
  if (schema instanceof z.ZodBoolean) return { control: 'switch' };
  if (schema instanceof z.ZodNumber)
    return {
      control: 'number',
      min: schema.minValue ?? 0,
      max: Math.min(schema.maxValue ?? Infinity, maxListLength),
    };
  return schema instanceof z.ZodEnum ? { control: 'choice', options: schema.options.map(String) } : undefined;
}

function readForm({ shape }: z.ZodObject<Record<string, z.ZodType>>): Form {
  const fixed = Object.fromEntries(Object.entries(shape).filter(([key]) => fixedNames.includes(key)));
  const form: Form = { fields: [], slots: [], fixed };
  for (const [name, declared] of Object.entries(shape).filter(([key]) => !uneditable.includes(key))) {
    const isOptional = declared instanceof z.ZodOptional;
    const schema = isOptional ? (declared.unwrap() as z.ZodType) : declared;
    const control = controlOf(schema);
    if (control) {
      form.fields.push({ name, isOptional, schema, ...control });
    } else if (schema instanceof z.ZodArray) {
      const bounds = Object.assign({}, ...(schema.def.checks ?? []).map((check) => check._zod.def)) as {
        minimum?: number;
        maximum?: number;
      };
      const { minimum = 0, maximum = maxListLength } = bounds;
      form.slots.push({
        name,
        isList: true,
        isOptional,
        min: minimum,
        max: maximum,
        schema: schema.element as z.ZodType,
      });
    } else {
      form.slots.push({ name, isList: false, isOptional, min: isOptional ? 0 : 1, max: 1, schema });
    }
  }
  return form;
}

const forms = new WeakMap<z.ZodType, Form>();

/** What can be edited on a part, read from its schema. A block's `kind` picks its own from the union. */
export function formOf(schema: z.ZodType, kind?: unknown): Form {
  const options = (schema instanceof z.ZodDiscriminatedUnion ? schema.options : [schema]) as z.ZodObject<
    Record<string, z.ZodType>
  >[];
  const own = options.find(({ shape }) => options.length === 1 || shape.kind?.safeParse(kind).success);
  if (!own) return { fields: [], slots: [], fixed: {} };
  const form = forms.get(own) ?? readForm(own);
  forms.set(own, form);
  return form;
}

export const isText = ({ control }: Field): boolean => control === 'line' || control === 'text';

export const hasSampleMark = (schema: z.ZodType): boolean =>
  schema instanceof z.ZodObject && 'sample' in schema.shape;

/** On one line, like `cleanLine`, but with the single no-break spaces that French punctuation needs. */
export const cleanContentLine = (typed: string): string =>
  cleanText(typed).replace(/\s{2,}|[^\S\u00a0\u202f]/g, ' ');

const cleanAddress = (typed: string): string => withScheme(cleanContentLine(typed));

/** The value as it would be stored: text is cleaned, and `null` leaves an optional field out. Nothing if it is not valid. */
export function accepted(field: Field, value: unknown): { value: unknown } | undefined {
  const clean = { line: cleanContentLine, text: cleanText, address: cleanAddress }[field.control as string];
  const cleaned = clean && typeof value === 'string' ? clean(value) : value;
  if (field.isOptional && (cleaned === null || cleaned === '')) return { value: null };
  const { success, data } = field.schema.safeParse(cleaned);
  return success ? { value: data } : undefined;
}

export type TextFault =
  { code: 'empty' } | { code: 'not-an-address' } | { code: 'too-long'; length: number; limit: number };

/** Typed text as it would be stored, or why it cannot be. */
export function checkText(field: Field, typed: string): Result<string | null, TextFault> {
  const valid = accepted(field, typed);
  if (valid) return ok(valid.value as string | null);
  if (field.control === 'address') return fail('not-an-address');
  const limit = field.control === 'line' ? textLimits.line : textLimits.text;
  const { length } = typed.trim();
  return length > limit ? fail({ code: 'too-long', length, limit }) : fail('empty');
}

/** What a required text of a new entry says until the admin has typed it. */
export const standInWords = ({ name }: Pick<Field, 'name'>): string => `New ${name}`;

/** What a required field starts with, where any value would do. Words and files wait for the admin. */
export function defaultOf(field: Field): unknown {
  if (field.control === 'choice') return field.options.at(-1);
  if (field.control === 'number') return field.max;
  return { icon: 'shield-check', art: 'workshop', switch: false }[field.control as string];
}

/** Each exists once, or is made to fit its table. */
const closedSlots = ['documents', 'cells', 'navigation', 'collections', 'leadForm'];

/** Whether the admin can add to it. A bundled PDF keeps its blocks, because tours count on its pages. */
export function isOpenSlot(owner: { bundled?: unknown; parent?: { slot: Slot } }, { name }: Slot): boolean {
  // An upgrade may bring a bundled table new rows, which would have no cell for the admin's column.
  if (name === 'columns') return !owner.bundled;
  return !closedSlots.includes(name) && owner.parent?.slot.name !== 'documents';
}

/** A page has one top, and the site one contact form and one self-check. */
export const isSingleKind = (kind: unknown): boolean =>
  kind === 'hero' || kind === 'contact' || kind === 'self-check';
