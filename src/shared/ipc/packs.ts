import { z } from 'zod';
import { line } from '../leads/field-types';
import type { Settings } from '../settings/settings';
import { message } from '../wording/message';
import { destination } from './desk';
import { forAdmin, nothing, result } from './rule';

/** A file that `packs.choose` or `packs.onDrives` gave out. */
const token = z.object({ token: z.string().max(64) });
const offered = token.extend({ name: z.string(), drive: z.string().optional() });
export type OfferedPack = z.infer<typeof offered>;

export const maxPackName = 80;
export const packName = line(maxPackName).min(1);

export const defaultPackName = (settings: Settings): string =>
  [settings['brand.name'], settings['event.name']].filter(Boolean).join(', ').slice(0, maxPackName).trim();

/** What an installer may keep of this unit when they apply a pack. */
export const keepable = ['timers', 'tours'] as const;
export type Keepable = (typeof keepable)[number];
const keptWith = z.enum(keepable).optional();

const counts = z.object({
  /** The admin's own. */
  pages: z.int(),
  edits: z.int(),
  hidden: z.int(),
  pictures: z.int(),
  pdfs: z.int(),
  videos: z.int(),
  /** Changed, added or removed. */
  tours: z.int(),
  /** Of the content. A tour's go with it. */
  translations: z.int(),
  /** Those that the admin has confirmed. */
  claims: z.int(),
});
export type PackCounts = z.infer<typeof counts>;

const loss = z.object({ text: message, keptWith });
export type Loss = z.infer<typeof loss>;

const packSummary = z.object({
  name: z.string(),
  savedAt: z.string(),
  brandName: z.string(),
  holds: counts,
  /** What this kiosk has now. */
  replaces: counts,
  settings: z.array(z.object({ label: z.string(), from: message, to: message, keptWith })),
  notices: z.array(message),
  /** The work that was done on this kiosk, and that the pack lacks. */
  losses: z.array(loss),
  /** The choices that would make a difference. */
  canKeep: z.array(z.enum(keepable)),
  /** Set if the pack in place was saved later. */
  older: message.optional(),
  /** Applying it would change nothing. */
  isInPlace: z.boolean(),
});
export type PackSummary = z.infer<typeof packSummary>;

export const latestImport = z.object({ name: z.string(), at: z.string() });
export type LatestImport = z.infer<typeof latestImport>;

/** The pack that a unit runs. */
export const packInPlace = z.object({
  name: z.string(),
  /** Unknown if an earlier release applied it. */
  savedAt: z.string().optional(),
  appliedAt: z.string(),
  /** Where the unit differs from the pack. */
  edited: z.array(z.enum(['content', 'tours', 'settings'])),
});
export type PackInPlace = z.infer<typeof packInPlace>;

/** The content packs' part of the IPC table. */
export const packChannels = {
  'packs.save': forAdmin(
    destination.extend({ name: packName.optional() }),
    result(z.object({ file: z.string(), notices: z.array(message) })),
  ),
  'packs.onDrives': forAdmin(nothing, z.array(offered)),
  /** Nothing when the dialog is cancelled. */
  'packs.choose': forAdmin(nothing, offered.optional()),
  'packs.preview': forAdmin(token, result(packSummary)),
  /** Only the file as it was previewed. */
  'packs.apply': forAdmin(
    token.extend({ keep: z.array(z.enum(keepable)).max(keepable.length).optional() }),
    result(z.object({ isUnchanged: z.literal(true) }).optional()),
  ),
  'packs.inPlace': forAdmin(nothing, packInPlace.optional()),
  /** The import that can be undone. */
  'packs.latest': forAdmin(nothing, latestImport.optional()),
  'packs.undo': forAdmin(nothing, result(nothing)),
};
