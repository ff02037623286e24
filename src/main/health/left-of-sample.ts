import { brandSamples, samplesIn } from '@shared/brand/samples';
import { outlineOf } from '@shared/content/outline';
import type { LeftOfSample } from '@shared/ipc/staff-notes';
import type { CheckContext } from './checks/context';

/** For the first steps. It counts what Ready warns of, so the two agree. */
export async function leftOfSample(context: CheckContext): Promise<LeftOfSample> {
  const [{ bundled, edits }, { values }] = await Promise.all([context.content(), context.settings()]);
  const outline = outlineOf(bundled, edits);
  return {
    brand: brandSamples(values).map(({ name }) => name),
    claims: 0,
    samples: samplesIn(outline, values).filter(({ kind }) => kind !== 'brand').length,
  };
}
