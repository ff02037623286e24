import { settingKeys, type Settings } from '../settings/settings';
import { sampleName } from '../settings/sample-address';
import { settingTable } from '../settings/table';
import { enabledLanguages } from '../settings/languages';
import type { Outline } from '../content/outline';
import { inventedTextsIn, type InventedText } from '../content/sample-marks';
import { shownIds } from '../content/shown-parts';
import type { BundledTranslation } from '../content/translation';

/** The lists that ship with invented entries. */
const sampleLists = ['clients', 'vendors', 'testimonials', 'stories'] as const;

export interface Sample {
  kind: 'brand' | 'pages' | (typeof sampleLists)[number];
  /** A part's id, or a setting's key. */
  id: string;
  name: string;
  /** The texts that must still be replaced. A setting has none. */
  left?: InventedText[];
}

/** The brand's settings that are still the sample provider's. */
export function brandSamples(settings: Settings): Sample[] {
  return settingKeys.flatMap((key) => {
    const { isSample, label, default: sample } = settingTable[key];
    if (!isSample || settings[key] !== sample) return [];
    // Under another name, its initial stands in for the sample's mark.
    if (key === 'brand.logo' && settings['brand.name'] !== sampleName) return [];
    return { kind: 'brand', id: key, name: isSample === true ? label : isSample.as };
  });
}

/** What visitors can still see of the sample provider, in any language that they are offered. */
export function samplesIn(
  outline: Outline,
  settings: Settings,
  shipped: BundledTranslation[] = [],
): Sample[] {
  const shown = shownIds(outline);
  const readings = enabledLanguages(settings).map((language) =>
    shipped.find((each) => each.language === language),
  );
  const invented = [...sampleLists, 'pages' as const].flatMap((kind) => {
    const holder = kind === 'pages' ? outline.root : outline.parts.get('collections');
    return (holder?.children[kind] ?? []).flatMap((part): Sample[] => {
      if (!shown.has(part.id)) return [];
      const texts = readings.flatMap((readIn) => inventedTextsIn(part, readIn, shipped));
      const left = [...new Map(texts.map((text) => [`${text.part.id} ${text.field}`, text])).values()];
      const name = String(part.values.name ?? part.values.title);
      return left.length > 0 ? [{ kind, id: part.id, name, left }] : [];
    });
  });
  return [...brandSamples(settings), ...invented];
}
