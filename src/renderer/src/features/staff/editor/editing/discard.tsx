import { RotateCcw, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Part } from '@shared/content/part';
import { sparedUnder } from '@shared/content/remove-parts';
import { useMain } from '@/platform/ipc/queries';
import { Button } from '@/ui/button';
import { Confirm } from '@/ui/dialog';
import { revertPart } from './changes';
import { isEdited, useEdited } from './content';
import { goOutOf } from './place';
import { nounOf, quoted } from './wording';

/** By the slot that holds it. Each completes "Revert …". */
const wholes: Record<string, string> = {
  pages: 'this page',
  documents: 'this PDF',
  navigation: 'the menus',
  leadForm: 'this form',
};

const undoNote = 'Undo brings your work back until Vitrine is quit.';

/** The outermost parts of the admin's own beneath it. */
const ownUnder = (part: Part): Part[] =>
  Object.values(part.children)
    .flat()
    .flatMap((child) => (child.bundled ? ownUnder(child) : child));

interface Props {
  part: Part;
  label: string;
  /** Without one it acts at once. */
  question?: { title: string; text: string; confirm: string; points?: string[] };
  isDisabled?: boolean;
}

function Discard({ part, label, question, isDisabled }: Props): ReactNode {
  const [isAsking, setAsking] = useState(false);
  function discard(): void {
    setAsking(false);
    if (!part.bundled && part.parent?.part.parent) goOutOf(part);
    revertPart(part);
  }
  return (
    <>
      <Button look="quiet" disabled={isDisabled} onClick={question ? () => setAsking(true) : discard}>
        {part.bundled ? <RotateCcw /> : <Trash2 />}
        {label}
      </Button>
      {isAsking && question && (
        <Confirm {...question} cancel="Keep my work" onCancel={() => setAsking(false)} onConfirm={discard} />
      )}
    </>
  );
}

function revertQuestion(part: Part, what: string): Props['question'] {
  const spared = sparedUnder(part);
  const going = ownUnder(part).filter((each) => !spared.has(each));
  // A page that goes stands for its card and its menu entries.
  const own = going.filter(({ goesWith }) => !goesWith || !going.includes(goesWith));
  const loss = own.length > 0 ? ' These, which you added, are deleted:' : '';
  return {
    title: `Revert ${what}?`,
    text: `The words in every language, the pictures and the order go back to those that came with Vitrine. The brand stays. ${undoNote}${loss}`,
    confirm: 'Revert',
    points: own.map((each) => `${nounOf(each)}: ${quoted(each)}`),
  };
}

export function RevertEverything(): ReactNode {
  const { root, edits } = useEdited().outline;
  const question = revertQuestion(root, 'everything');
  return (
    <Discard
      part={root}
      label="Revert everything…"
      question={question}
      isDisabled={Object.keys(edits).length === 0}
    />
  );
}

function DeletePage({ page }: { page: Part }): ReactNode {
  const blockIds = (page.children.blocks ?? []).map(({ id }) => id);
  const tours = (useMain('tours.list').data?.tours ?? []).filter(({ stops }) =>
    stops.some(({ source }) => source.kind === 'block' && blockIds.includes(source.blockId)),
  );
  const loss = tours.length > 0 ? ' These tours lose the slides that come from it:' : '';
  const question = {
    title: `Delete the page ${quoted(page)}?`,
    text: `It goes in every language, with its card and its places in the menus. ${undoNote} To keep it unseen, hide it instead.${loss}`,
    confirm: 'Delete',
    points: tours.map(({ name }) => name),
  };
  return <Discard part={page} label="Delete this page…" question={question} />;
}

/** Takes a bundled part back to what it was, or removes one of the admin's own. It asks first where more goes than shows. */
export function DiscardButton({ part }: { part: Part }): ReactNode {
  const { outline, language } = useEdited();
  const whole = wholes[part.parent?.slot.name ?? ''];
  const everywhere = language === 'en' ? '' : ' in every language';

  if (!part.bundled && whole) return <DeletePage page={part} />;
  if (!part.bundled) return part.canHide && <Discard part={part} label={`Remove${everywhere}`} />;

  const isChanged = isEdited(part, outline.edits);
  if (whole)
    return (
      <Discard
        part={part}
        label={`Revert ${whole}…`}
        question={revertQuestion(part, whole)}
        isDisabled={!isChanged}
      />
    );
  const question = ownUnder(part).length > 0 ? revertQuestion(part, quoted(part)) : undefined;
  return isChanged && <Discard part={part} label={`Revert all of this${everywhere}`} question={question} />;
}
