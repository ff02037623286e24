import { crc32 } from 'node:zlib';
import type { PackInPlace } from '@shared/ipc/packs';
import { defaultSettings, type SettingKey } from '@shared/settings/settings';
import type { PackContent } from './pack-format';
import type { Marks, PackImporter } from './pack-importer';

const withKeysInOrder = (_key: string, value: unknown) =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Stands for one edit, setting, tour or deck. By these a unit tells its own work from what a pack brought. */
export const markOf = (...facts: unknown[]): string =>
  crc32(JSON.stringify(facts, withKeysInOrder)).toString(36);

export function marksOf({ edits, settings, tours }: PackContent): Marks {
  const usual = defaultSettings('');
  const joined = (marks: string[]) => marks.sort().join(' ');
  return {
    content: joined(
      Object.entries(edits).flatMap(([id, fields]) =>
        Object.entries(fields).map(([field, { value }]) => markOf(id, field, value)),
      ),
    ),
    settings: joined(
      Object.entries(settings).flatMap(([key, value]) =>
        value === usual[key as SettingKey] ? [] : markOf(key, value),
      ),
    ),
    tours: joined(
      [...tours.tours, ...(tours.decks ?? []), ...tours.removed, tours.order].map((each) => markOf(each)),
    ),
  };
}

/** All that there is to report of a unit's pack. Nothing if it has none. */
export function packInPlace({ placed, current }: PackImporter): PackInPlace | undefined {
  if (!placed) return undefined;
  const { marks, ...facts } = placed;
  const now = marksOf(current);
  const parts = ['content', 'tours', 'settings'] as const;
  return { ...facts, edited: marks ? parts.filter((part) => marks[part] !== now[part]) : [] };
}
