import { ArrowDown, ArrowUp, Eye, EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { isUnfinished } from '@shared/content/drafts';
import type { Part } from '@shared/content/part';
import type { Language } from '@shared/language';
import { Button, IconButton } from '@/ui/button';
import { LanguageButtons } from '@/ui/language-buttons';
import { finishTyping, move, toggleHidden } from './changes';
import { useEdited } from './content';
import { usePlace } from './place';
import styles from './row.module.css';
import { titleOf } from './wording';

export function HideButton({ part }: { part: Part }): ReactNode {
  if (!part.canHide || (part.isNew && isUnfinished(part))) return null;
  if (part.isNew) {
    return (
      <Button
        className={styles.show}
        aria-label={`Show ${titleOf(part)}`}
        data-part={part.id}
        onClick={() => toggleHidden(part)}
      >
        Show
      </Button>
    );
  }
  return (
    <IconButton
      label={`${part.isHidden ? 'Show' : 'Hide'} ${titleOf(part)}`}
      data-part={part.id}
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
        data-part={part.id}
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
