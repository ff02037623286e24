import { Redo2, Undo2 } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { toast } from 'sonner';
import type { HistoryStep } from '@shared/content/history';
import { rootId } from '@shared/content/outline';
import { confirmations } from '@shared/content/overlay';
import { languageTable } from '@shared/language';
import { call } from '@/platform/ipc/call';
import { lastAnswer } from '@/platform/ipc/queries';
import { shortcutLetter } from '@/platform/shortcut';
import { Button } from '@/ui/button';
import { attempt, finishTyping } from './changes';
import { useEdited } from './content';
import { goToTab, goToWanted } from './place';
import styles from './undo.module.css';
import { fieldWord, inQuotes, nounIn, spelledOut, startClean } from './wording';

const ways = {
  undo: { label: 'Undo', done: 'Undone', Icon: Undo2 },
  redo: { label: 'Redo', done: 'Redone', Icon: Redo2 },
};
type Way = keyof typeof ways;

/** What has no words of its own, by its slot. */
const wholes: Record<string, string> = {
  navigation: 'the menus',
  leadForm: 'the form',
  collections: 'a list',
};

const placeless: Record<string, string> = { [rootId]: 'everything', [confirmations]: 'a claim' };

function inWords({ action, label, trail, slot, name, field, language, others }: HistoryStep): string {
  if (label) return label;
  const unnamed = slot ? (wholes[slot] ?? nounIn(slot)) : (placeless[trail[0] ?? ''] ?? 'an old edit');
  const what = `${field ? `the ${fieldWord(field)} of ` : ''}${name ? inQuotes(name) : unnamed}`;
  const tongue = language && language !== 'en' ? ` in ${languageTable[language].label}` : '';
  // A page's card and menu entries go without saying.
  return `${spelledOut(action)} ${what}${tongue}${others > 0 && !(action === 'add' && slot === 'pages') ? ` and ${others} more` : ''}`;
}

async function step(way: Way): Promise<void> {
  await finishTyping();
  const taken = lastAnswer('editor.edits')?.[way];
  if (!taken || !(await attempt(() => call(`editor.${way}`)))) return;
  toast(`${ways[way].done}: ${inWords(taken)}`, { id: 'editor-step' });
  const { action, label, trail, slot, field, language } = taken;
  // Starting clean changes every page, so its place is the list of what it hid.
  if (trail[0] === confirmations || label === startClean) goToTab('samples');
  else goToWanted({ trail, slot, field, language, isRow: action !== 'edit' && action !== 'revert' });
}

/** One at a time, so that each of several quick taps names its own step. */
let stepping = Promise.resolve();
function take(way: Way): void {
  stepping = stepping.then(() => step(way));
}

/** A text box keeps the keys for its own undo. */
export function useUndoKeys(): void {
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const letter = shortcutLetter(event);
      if (letter !== 'z' && letter !== 'y') return;
      if (document.querySelector(':read-write:focus, [role=dialog], [role=alertdialog]')) return;
      event.preventDefault();
      take(letter === 'y' || event.shiftKey ? 'redo' : 'undo');
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}

/** They end every toolbar and keep one width, so a finger can stay on one while it leads from screen to screen. */
export function UndoRedo(): ReactNode {
  const edited = useEdited();
  const buttons = (['undo', 'redo'] as const).map((way) => {
    const { label, Icon } = ways[way];
    const next = edited[way] && inWords(edited[way]);
    return (
      <Button
        key={way}
        look="quiet"
        className={styles.step}
        aria-label={label}
        aria-disabled={!next}
        title={next}
        onClick={() => take(way)}
      >
        <Icon />
        <span>
          {label} <small>{next}</small>
        </span>
      </Button>
    );
  });
  return <div className={styles.steps}>{buttons}</div>;
}
