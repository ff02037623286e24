import { brandSamples, samplesIn } from '@shared/brand/samples';
import { openClaims } from '@shared/claims/claims';
import { enabledLanguages } from '@shared/settings/languages';
import type { LeftOfSample } from '@shared/ipc/staff-notes';
import type { CheckContext } from './checks/context';

/** For the first steps. It counts what Ready warns of, so the two agree. */
export async function leftOfSample(context: CheckContext): Promise<LeftOfSample> {
  const [{ outline }, { values }, shipped] = await Promise.all([
    context.content(),
    context.settings(),
    context.translations(),
  ]);
  return {
    brand: brandSamples(values).map(({ name }) => name),
    claims: openClaims(outline, enabledLanguages(values), shipped).length,
    samples: samplesIn(outline, values, shipped).filter(({ kind }) => kind !== 'brand').length,
  };
}
