import type { Wordings } from '@shared/claims/answers';
import type { Claim } from '@shared/claims/claims';
import type { Change } from '@shared/content/changes';
import { createAutosave } from '@/platform/autosave';
import { apply } from '../editing/changes';
import { answer } from './wording';

interface Typed {
  claim: Claim;
  /** A row of boxes for each figure, or one row for a sentence. */
  rows: Wordings[];
  change?: Change;
}

/** Half a figure would settle its claim, so these wait for their button. They outlast the lock and the screen. */
const typing = createAutosave<Record<string, Typed>>({
  pauseMs: 'never',
  write: async (_key, { claim, change }) =>
    change && (await apply(answer('Change', claim, change))) ? { ok: true } : { fault: 'Not saved' },
});

interface TypedAnswer {
  /** None until something is typed. */
  rows?: Wordings[];
  type: (rows: Wordings[]) => void;
  /** Whether the change was made. */
  save: (rows: Wordings[], change: Change) => Promise<boolean>;
  discard: () => void;
}

/** What is being typed in answer to a claim, in one of its forms. */
export function useTypedAnswer(claim: Claim, form: string): TypedAnswer {
  const key = `${claim.id} ${form}`;
  const draft = typing.useDrafts((drafts) => drafts[key]);
  return {
    rows: draft?.value.rows,
    type: (rows) => typing.type({ [key]: { claim, rows } }),
    save(rows, change) {
      // The second of two quick taps finds the first on its way.
      if (draft?.state === 'unsaved' && draft.value.change) return Promise.resolve(false);
      typing.type({ [key]: { claim, rows, change } });
      return typing.finish(key);
    },
    discard: () => typing.discard((each) => each === draft),
  };
}

export const isBeingChanged = ({ id }: Claim): boolean =>
  Object.values(typing.useDrafts.getState()).some((draft) => draft?.value.claim.id === id);

export function discardTyped(claimId: string): void {
  typing.discard(({ value }) => value.claim.id === claimId);
}
