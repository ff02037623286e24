import { folded } from '@shared/clean-text';
import type { FieldValues } from '@shared/content/set-values';
import { newVendorDescription } from '@shared/content/collections';
import type { Part } from '@shared/content/part';
import { nameAfter } from '@/domain/uploads';
import { describeUpload, uploadPicture } from '@/platform/pictures/upload';
import { apply } from '../editing/changes';

export const maxLogos = 100;

export type LogoList = 'clients' | 'vendors';

export interface LogoReport {
  added: number;
  filled: number;
  /** Each file that was left out, with the cause. */
  refusals: string[];
}

const firstValues: Record<LogoList, FieldValues> = {
  clients: {},
  vendors: { description: newVendorDescription },
};

const keyOf = (name: string) => folded(name).replace(/[^\p{L}\p{N}]/gu, '') || name;

/** Each file fills the logo of the entry that it is named after, or becomes a new entry. It is one step of undo. */
export async function addLogos(owner: Part, list: LogoList, files: File[]): Promise<LogoReport> {
  const entries = new Map(owner.children[list]?.map(({ id, values }) => [keyOf(String(values.name)), id]));
  const taken = new Set<string>();
  const refusals: string[] = [];
  const fillings = [];
  const parts = [];

  for (const file of files.slice(0, maxLogos)) {
    const name = nameAfter(file);
    if (taken.has(keyOf(name))) {
      refusals.push(`${file.name}: Another of these files is already the logo of ${name}.`);
      continue;
    }
    const logo = await uploadPicture(file);
    if (!logo.ok) {
      refusals.push(`${file.name}: ${describeUpload(logo.error)}`);
      continue;
    }
    taken.add(keyOf(name));
    const id = entries.get(keyOf(name));
    if (id) fillings.push({ type: 'set' as const, id, values: { logo: logo.value } });
    else parts.push({ id: crypto.randomUUID(), values: { ...firstValues[list], name, logo: logo.value } });
  }
  if (files.length > maxLogos)
    refusals.push(`The last ${files.length - maxLogos}: ${maxLogos} files is the most at a time.`);

  const steps = [...fillings, { type: 'add' as const, parent: owner.id, slot: list, parts }];
  const slot = owner.slots.find(({ name }) => name === list);
  const label = taken.size === 1 ? 'Add a logo' : `Add ${taken.size} logos`;
  const isDone = taken.size > 0 && (await apply({ type: 'together', label, steps }, slot));
  return { added: isDone ? parts.length : 0, filled: isDone ? fillings.length : 0, refusals };
}
