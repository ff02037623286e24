import { z } from 'zod';
import { cleanLine, cleanText } from '../clean-text';
import { pictureUrl } from './collections';
import { id, line, text } from './parts';
import type { Site } from './site';

const typedLine = z.string().overwrite(cleanLine).pipe(line);
const typedText = z.string().overwrite(cleanText).pipe(text);

/** What an admin may change on a story or a client. */
export const editableFields = z
  .strictObject({
    name: typedLine,
    industry: typedLine,
    project: typedText,
    results: typedText,
    testimonial: typedText,
    representative: typedLine,
    logo: pictureUrl,
  })
  .partial();
export type EditableFields = z.infer<typeof editableFields>;

/** `was` is the bundled value that the edit replaced, so that an upgrade can tell when it has changed. */
const edit = z.looseObject({ value: z.unknown(), was: z.unknown().optional() });

/** Edits by id, then by field. */
export const overlay = z.record(id, z.record(z.string(), edit));
export type Overlay = z.infer<typeof overlay>;

interface Conflict {
  id: string;
  field: string;
  /** A `changed` edit is still applied. */
  reason: 'gone' | 'changed' | 'invalid';
}

type Entry = { id: string; sample: boolean } & Record<string, unknown>;

export function editableEntry({ collections }: Site, entryId: string): Entry | undefined {
  return [...collections.stories, ...collections.clients].find((entry) => entry.id === entryId);
}

export const hasField = (entry: Entry, field: string): boolean =>
  field === 'logo' || Object.hasOwn(entry, field);

/** The site as the admin has made it. Edits that no longer fit are listed, never dropped from the overlay. */
export function resolve(bundled: Site, edits: Overlay): { site: Site; conflicts: Conflict[] } {
  const conflicts: Conflict[] = [];
  const changes = new Map<string, EditableFields>();

  for (const [id, fields] of Object.entries(edits)) {
    const entry = editableEntry(bundled, id);
    for (const [field, { value, was }] of Object.entries(fields)) {
      const change = editableFields.safeParse({ [field]: value });
      if (!entry || !hasField(entry, field)) {
        conflicts.push({ id, field, reason: 'gone' });
      } else if (!change.success || value === undefined) {
        conflicts.push({ id, field, reason: 'invalid' });
      } else {
        if (was !== entry[field]) conflicts.push({ id, field, reason: 'changed' });
        changes.set(id, { ...changes.get(id), ...change.data });
      }
    }
  }

  function edited<Item extends Entry>(entry: Item): Item {
    const change = changes.get(entry.id) ?? {};
    // An invented quote under a real name is still a sample.
    const isReplaced = 'name' in change && ('testimonial' in change || !('testimonial' in entry));
    return { ...entry, ...change, sample: entry.sample && !isReplaced };
  }

  const { stories, clients } = bundled.collections;
  const collections = { ...bundled.collections, stories: stories.map(edited), clients: clients.map(edited) };
  return { site: { ...bundled, collections }, conflicts };
}

/** Records new values. One that equals the bundled text is no edit, so upgrades keep refreshing it. */
export function withEdit(edits: Overlay, entry: Entry, values: EditableFields): Overlay {
  const fresh = Object.entries(values).map(
    ([field, value]) => [field, { value, was: entry[field] }] as const,
  );
  const fields = Object.entries({ ...edits[entry.id], ...Object.fromEntries(fresh) }).filter(
    ([field, { value }]) => value !== undefined && value !== entry[field],
  );
  const others = withoutEdits(edits, entry.id);
  return fields.length > 0 ? { ...others, [entry.id]: Object.fromEntries(fields) } : others;
}

export function withoutEdits(edits: Overlay, entryId: string): Overlay {
  return Object.fromEntries(Object.entries(edits).filter(([id]) => id !== entryId));
}
