import type { Sample } from '@shared/brand/samples';
import type { Change } from '@shared/content/changes';
import type { Claim } from '@shared/claims/claims';
import { takingBack } from '@shared/claims/answers';
import { fieldLabel, inQuotes, slotLabel } from '../editing/wording';

export const claimKinds: Record<Claim['kind'], string> = {
  certification: 'Certification',
  price: 'Price',
  result: 'Result',
  clients: 'Clients',
  experience: 'Experience',
  place: 'Place',
  cover: 'Hours',
  partnership: 'Partnership',
  case: 'Case',
};

export const sampleKindLabel = (kind: string): string =>
  kind === 'pages' ? 'Case studies' : slotLabel(kind);

export function leftToReplace({ kind, left = [] }: Sample): string | undefined {
  if (left.length === 0 || kind === 'clients' || kind === 'vendors') return undefined;
  const names = left.map(({ part, field }) =>
    part.parent?.part.values.kind === 'stats' ? 'results' : fieldLabel(field).toLowerCase(),
  );
  return `Replace its ${[...new Set(names)].join(', ')}`;
}

/** An answer about a claim, under the name that Undo gives it. It takes the place of an earlier "keep". */
export function answer(verb: string, claim: Claim, change: Change): Change {
  const steps = change.type === 'sequence' ? change.steps : [change];
  return {
    type: 'sequence',
    label: `${verb} ${inQuotes(claim.statement)}`,
    steps: [takingBack(claim), ...steps],
  };
}
