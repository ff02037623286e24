import { ArrowDown, ArrowUp, Eye, EyeOff, Redo2, RotateCcw, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Part } from '@shared/content/part';
import type { Language } from '@shared/language';
import { Button, IconButton } from '@/ui/button';
import { Confirm } from '@/ui/dialog';
import { LanguageButtons } from '@/ui/language-buttons';
import { finishTyping, move, revertPart, stepThroughHistory, toggleHidden } from './changes';
import { useEdited } from './content';
import { usePlace } from './place';
import { titleOf } from './wording';

export function HideButton({ part }: { part: Part }): ReactNode {
  if (!part.canHide) return null;
  return (
    <IconButton
      label={`${part.isHidden ? 'Show' : 'Hide'} ${titleOf(part)}`}
      onClick={() => toggleHidden(part)}
    >
      {part.isHidden ? <EyeOff /> : <Eye />}
    </IconButton>
  );
}

const ways = [
  { way: 'up', step: -1, Arrow: ArrowUp },
  { way: 'down', step: 1, Arrow: ArrowDown },
];

/** At the end of the list a button is only marked as disabled, so that it keeps the keyboard's focus. */
export function MoveButtons({ part }: { part: Part }): ReactNode {
  const siblings = part.parent?.part.children[part.parent.slot.name] ?? [];
  if (!part.canMove || siblings.length < 2) return null;
  return ways.map(({ way, step, Arrow }) => {
    const to = siblings.indexOf(part) + step;
    const isFree = siblings[to]?.canMove === true;
    return (
      <IconButton
        key={way}
        label={`Move ${titleOf(part)} ${way}`}
        aria-disabled={!isFree}
        onClick={() => isFree && move(part, to)}
      >
        <Arrow />
      </IconButton>
    );
  });
}

function editIn(language: Language): void {
  void finishTyping();
  usePlace.setState({ language });
}

export function LanguageSwitch(): ReactNode {
  const { languages, language } = useEdited();
  return <LanguageButtons languages={languages} value={language} onChoose={editIn} />;
}

export function UndoRedo(): ReactNode {
  const { canUndo, canRedo } = useEdited();
  return (
    <>
      <Button look="quiet" disabled={!canUndo} onClick={() => stepThroughHistory('editor.undo')}>
        <Undo2 />
        Undo
      </Button>
      <Button look="quiet" disabled={!canRedo} onClick={() => stepThroughHistory('editor.redo')}>
        <Redo2 />
        Redo
      </Button>
    </>
  );
}

/** `what` completes "Revert …". */
export function RevertAll({
  part,
  what,
  isEdited,
}: {
  part: Part;
  what: string;
  isEdited: boolean;
}): ReactNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button look="quiet" disabled={!isEdited} onClick={() => setAsking(true)}>
        <RotateCcw />
        Revert {what}…
      </Button>
      {isAsking && (
        <Confirm
          title={`Revert ${what}?`}
          text="The words in every language, the pictures and the order go back to those that came with Vitrine, and what you added is removed. The brand stays. Undo brings your work back until Vitrine is quit."
          confirm="Revert"
          cancel="Keep my work"
          onCancel={() => setAsking(false)}
          onConfirm={() => {
            setAsking(false);
            revertPart(part);
          }}
        />
      )}
    </>
  );
}
