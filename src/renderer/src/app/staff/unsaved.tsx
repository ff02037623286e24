import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { create } from 'zustand';
import type { KeptDraft } from '@shared/ipc/staff-notes';
import { discardAllDrafts, saveAllDrafts, showDraft, useKeptDrafts } from '@/platform/kept-drafts';
import { Confirm } from '@/ui/dialog';
import { openSection, usePlace } from './place';

/** What staff asked for, while they are asked about what it would leave behind. */
const useLeaving = create<{ go?: () => void }>(() => ({}));
const stay = () => useLeaving.setState({ go: undefined });

// The question ends with the unlock.
usePlace.subscribe(({ level }) => level !== 'admin' && stay());

/** For each button that ends this window. A locked window asks nothing, and its texts wait for the next admin. */
export async function leave(go: () => unknown): Promise<void> {
  if (usePlace.getState().level !== 'admin' || (await saveAllDrafts())) go();
  else useLeaving.setState({ go });
}

const titleOf = ({ length }: KeptDraft[]) =>
  length === 1 ? 'A change is not saved' : `${length} changes are not saved`;

const lineOf = ({ section, label, problem }: KeptDraft) =>
  [`${label}, in ${section}.`, problem].filter(Boolean).join(' ');

function goTo(draft: KeptDraft): void {
  showDraft(draft);
  openSection(draft.section);
}

/** For texts that an earlier window left. */
export function mentionUnsaved(drafts: KeptDraft[]): void {
  const [first] = drafts;
  if (!first) return;
  toast.warning(titleOf(drafts), {
    description: lineOf(first),
    action: { label: 'Show', onClick: () => goTo(first) },
  });
}

export function UnsavedQuestion(): ReactNode {
  const { go } = useLeaving();
  const drafts = useKeptDrafts();
  const [first] = drafts;
  if (!go || !first) return null;
  return (
    <Confirm
      title={titleOf(drafts)}
      text="What was there before is still in use."
      points={drafts.map(lineOf)}
      cancel="Go back and correct"
      confirm="Discard and leave"
      onCancel={() => {
        stay();
        goTo(first);
      }}
      onConfirm={() => {
        stay();
        void discardAllDrafts().then(go);
      }}
    />
  );
}
