import { useMemo } from 'react';
import { samplesIn, type Sample } from '@shared/brand/samples';
import { claimsIn, type Standing } from '@shared/claims/claims';
import type { BundledTranslation } from '@shared/content/translation';
import type { Language } from '@shared/language';
import { enabledLanguages } from '@shared/settings/languages';
import { useSite } from '@/domain/site';
import { useEdited } from '../editing/content';

/** What visitors still see that the firm has not made its own. */
export interface Left {
  standings: Standing[];
  open: Standing[];
  samples: Sample[];
  /** Those that visitors are offered. */
  languages: Language[];
  shipped: BundledTranslation[];
}

export function useLeft(): Left {
  const { outline, translations } = useEdited();
  const settings = useSite((view) => view.settings);
  return useMemo(() => {
    const [languages, shipped] = [enabledLanguages(settings), Object.values(translations)];
    const standings = claimsIn(outline, languages, shipped);
    const open = standings.filter(({ state }) => state === 'open');
    return { standings, open, samples: samplesIn(outline, settings, shipped), languages, shipped };
  }, [outline, settings, translations]);
}

/** All but the brand's settings, which cannot be hidden. */
export const inventedIn = ({ samples }: Left): Sample[] => samples.filter(({ kind }) => kind !== 'brand');
