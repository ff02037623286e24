import { settingKeys, type Settings } from '../settings/settings';
import { settingTable } from '../settings/table';
import type { Outline } from '../content/outline';
import { partsUnder, type Part } from '../content/part';
import { editsOf } from '../content/overlay';

/** The lists that ship with invented entries. */
export const sampleLists = ['clients', 'vendors', 'testimonials', 'stories'] as const;

export interface Sample {
  kind: 'brand' | 'pages' | (typeof sampleLists)[number];
  /** A part's id, or a setting's key. */
  id: string;
  name: string;
}

/** The brand's settings that are still the sample provider's. */
export function brandSamples(settings: Settings): Sample[] {
  return settingKeys.flatMap((key) => {
    const { isSample, label, default: sample } = settingTable[key];
    if (!isSample || settings[key] !== sample) return [];
    return { kind: 'brand', id: key, name: isSample === true ? label : isSample.as };
  });
}

/** What visitors can still see of the sample provider. */
export function samplesIn({ root, parts, edits }: Outline, settings: Settings): Sample[] {
  const isShown = ({ isHidden, values: { category } }: Part) =>
    !isHidden && !(typeof category === 'string' && parts.get(category)?.isHidden);
  const entries = sampleLists.flatMap((kind) =>
    (parts.get('collections')?.children[kind] ?? [])
      .filter((entry) => entry.values.sample === true && isShown(entry))
      .map(({ id, values }): Sample => ({ kind, id, name: String(values.name) })),
  );

  const isReworded = ({ id, fields }: Part) =>
    fields.some(({ name, control }) => ['line', 'text'].includes(control) && name in editsOf(edits, id));
  const caseStudies = (root.children.pages ?? [])
    .filter(({ values, isHidden }) => String(values.path).startsWith('/case-study/') && !isHidden)
    .filter((page) => ![...partsUnder(page)].some(isReworded))
    .map(({ id, values }): Sample => ({ kind: 'pages', id, name: String(values.title) }));

  return [...brandSamples(settings), ...entries, ...caseStudies];
}
