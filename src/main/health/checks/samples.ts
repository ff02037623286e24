import { samplesIn } from '@shared/brand/samples';
import { openClaims } from '@shared/claims/claims';
import { holdsAny } from '@shared/content/same-words';
import { groupBy } from '@shared/group-by';
import { enabledLanguages } from '@shared/settings/languages';
import type { Finding } from '@shared/health/report';
import { claimingName, mayClaimCover } from '../../tours/claiming-name';
import type { Check, CheckContext } from './context';
import { passed, quoted, skipped, warning } from './finding';

/** A stored tour is never reworded, so one that was changed before the brand may still bear the name. */
async function checkTourNames(context: CheckContext): Promise<Finding> {
  const [{ values }, { edits }, tours] = await Promise.all([
    context.settings(),
    context.content(),
    context.tours(),
  ]);
  const claiming = tours.shareable.tours.find(({ name }) => holdsAny(name, [claimingName]));
  return claiming && !mayClaimCover(values, edits)
    ? warning({ code: 'tour-claims-cover', name: claiming.name }, 'fix-tour-name', { section: 'Tours' })
    : passed('samples-gone');
}

export const checkSamples: Check = async (context) => {
  const opened = await Promise.all([context.content(), context.translations()]).catch(() => undefined);
  if (!opened) return skipped('check-needs-content', 'fix-content-first');

  const [{ outline }, shipped] = opened;
  const { values } = await context.settings();
  const samples = samplesIn(outline, values, shipped);
  const open = openClaims(outline, enabledLanguages(values), shipped);
  if (samples.length + open.length === 0) return checkTourNames(context);

  const counts = [...groupBy(samples, ({ kind }) => kind)].map(([kind, { length }]) => ({
    kind,
    count: length,
  }));
  const isBrandOnly = open.length === 0 && samples.every(({ kind }) => kind === 'brand');
  // The whole list would bury the other checks. The review has it.
  const details = open.length <= 5 ? quoted(open.map(({ claim }) => claim.statement)) : [];
  return warning(
    { code: 'samples-shown', counts, claims: open.length },
    open.length > 0 ? 'fix-claims' : 'fix-samples',
    { section: isBrandOnly ? 'Brand' : 'Content', ...(details.length > 0 && { details }) },
  );
};
