import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasRoom } from '@shared/content/drafts';
import { addingCopy, canCopy } from '@shared/content/new-parts';
import { outlineOf } from '@shared/content/outline';
import type { Part } from '@shared/content/part';
import { lastAnswer } from '@/platform/ipc/queries';
import { Button } from '@/ui/button';
import { apply, finishTyping } from '../editing/changes';
import { useEdited } from '../editing/content';
import { goToNew } from '../editing/place';
import { nounOf } from '../editing/wording';
import { AddPageButton } from './add-page';

export function CopyButton({ part }: { part: Part }): ReactNode {
  const { bundled, edits } = useEdited().outline;
  const { part: owner, slot } = part.parent ?? {};
  if (slot?.name === 'pages') return <AddPageButton first={part} label="Copy this page…" />;
  if (!owner || !slot || !canCopy(part) || !hasRoom(owner, slot)) return null;

  async function copy(): Promise<void> {
    // With the words that were typed a moment ago.
    await finishTyping();
    const latest = outlineOf(bundled, lastAnswer('editor.edits')?.edits ?? edits).parts.get(part.id);
    const id = crypto.randomUUID();
    const change = latest && addingCopy(latest, id);
    if (change && (await apply(change, slot))) goToNew(id);
  }

  return (
    <Button look="quiet" onClick={() => void copy()}>
      <Copy />
      Copy this {nounOf(part).replace(/^.[a-z]/, (start) => start.toLowerCase())}
    </Button>
  );
}
