import type { ReactNode } from 'react';
import { isUnfinished, waitingUnder } from '@shared/content/drafts';
import { isDraft, isLeftOut, lineage, type Part } from '@shared/content/part';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { problemOf, show, useDrafts } from './changes';
import { useEdited } from './content';
import { goToPart, goToPartIn, isSmall } from './place';
import { inSentence, lacksOf, quoted } from './wording';

/** A text that could not be saved is easily left behind. The form of `besides` shows its own. */
export function UnsavedNotice({ besides }: { besides?: Part }): ReactNode {
  const { outline, language: shownLanguage } = useEdited();
  return Object.entries(useDrafts()).map(([key, draft]) => {
    const problem = draft && problemOf(draft);
    const part = problem && outline.parts.get(draft.value.id);
    if (!part) return null;
    const { field, language, label } = draft.value;
    const isHere = part === besides || (isSmall(part) && part.parent?.part === besides);
    if (isHere && language === shownLanguage) return null;
    const action = (
      <Button look="outline" onClick={() => goToPartIn(language, part, field.name)}>
        Go to it
      </Button>
    );
    return (
      <Notice key={key} kind="warning" action={action}>
        {label}. {problem}
      </Notice>
    );
  });
}

export function ShowIt({ part }: { part: Part }): ReactNode {
  // What is being typed may be all that it lacked.
  const isTyping = useDrafts((drafts) => Object.values(drafts).some((draft) => draft?.state === 'unsaved'));
  return (
    <Button
      look={part.isNew ? 'primary' : 'outline'}
      aria-disabled={isUnfinished(part) && !isTyping}
      onClick={() => show([part])}
    >
      Show it
    </Button>
  );
}

/** The open part's own button is in the bar above the form. */
function DraftNotice({ draft, isOpen }: { draft: Part; isOpen: boolean }): ReactNode {
  const waiting = inSentence(waitingUnder(draft).map(quoted));
  const rest = waiting ? `If you show it now, it goes without ${waiting}.` : 'It is ready to be shown.';
  return (
    <Notice kind="info" action={!isOpen && <ShowIt part={draft} />}>
      <strong>{isOpen ? 'Draft' : `In the draft ${quoted(draft)}`}: visitors do not see it.</strong>
      {isUnfinished(draft) ? `It still needs ${lacksOf(draft)}.` : rest}
    </Notice>
  );
}

function WaitingNotice({ waiting }: { waiting: Part[] }): ReactNode {
  const ready = waiting.filter((each) => !isUnfinished(each));
  const action = ready.length > 0 && (
    <Button onClick={() => show(ready)}>Show {ready.length === 1 ? 'it' : `these ${ready.length}`}</Button>
  );
  const unfinished = waiting.filter(isUnfinished);
  return (
    <Notice kind="info" action={action}>
      {ready.length > 0 && <p>Ready, but not shown to visitors yet: {inSentence(ready.map(quoted))}.</p>}
      {unfinished.length > 0 && (
        <p>Not filled in, so visitors do not see: {inSentence(unfinished.map(quoted))}.</p>
      )}
    </Notice>
  );
}

/** Why visitors do not see a part, or some of it, and the way to change that. */
export function Standing({ part, list }: { part: Part; list?: string }): ReactNode {
  const holders = lineage(part);
  const hidden = holders.find(({ isHidden }) => isHidden);
  if (hidden?.isNew) return <DraftNotice draft={hidden} isOpen={hidden === part} />;
  if (hidden) {
    const own = part.parent?.slot.name === 'pages' ? 'This page' : 'This';
    return (
      <Notice kind="info" action={<ShowIt part={hidden} />}>
        {hidden === part ? own : `This is in ${quoted(hidden)}, which`} is hidden from visitors.
      </Notice>
    );
  }

  const page = holders.map(({ goesWith }) => goesWith).find((each) => each && isLeftOut(each));
  if (page) {
    const action = (
      <Button look="outline" onClick={() => goToPart(page)}>
        Go to the page
      </Button>
    );
    return (
      <Notice kind="info" action={action}>
        Visitors do not see this, because it goes with the page {quoted(page)}, which is{' '}
        {isDraft(page) ? 'a draft' : 'hidden'}.
      </Notice>
    );
  }
  if (isUnfinished(part))
    return <Notice kind="info">Visitors do not see this until it has {lacksOf(part)}.</Notice>;

  const isInList = (each: Part) => lineage(each).some(({ parent }) => parent?.slot.name === list);
  const waiting = waitingUnder(part).filter((each) => !list || isInList(each));
  return waiting.length > 0 && <WaitingNotice waiting={waiting} />;
}
