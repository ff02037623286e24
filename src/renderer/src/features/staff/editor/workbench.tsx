import { ArrowLeft, ChevronLeft, ChevronRight } from 'lucide-react';
import { Fragment, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { lineage, type Part } from '@shared/content/part';
import { Button, IconButton } from '@/ui/button';
import { Screen } from '@/ui/screen';
import { HideButton, LanguageSwitch, MoveButtons } from './editing/buttons';
import { useNameOf } from './editing/content';
import { PartForm } from './form/part-form';
import { focusFirstBox, goInto, goOutOf, goToOverview, usePlace } from './editing/place';
import { Preview, type SiteViews } from './preview/preview';
import { useFollowedId } from './preview/preview-following';
import { ShowIt } from './editing/standing';
import { UndoRedo } from './editing/undo';
import { kindOf, nounOf, slotLabel } from './editing/wording';
import { SearchButton } from './texts/text-tools';
import styles from './workbench.module.css';

/** The way back. The screen's title follows it, as the last step. */
function Breadcrumb({ part, list }: { part: Part; list?: string }): ReactNode {
  const nameOf = useNameOf();
  const inner = lineage(part).slice(0, -2).reverse();
  return (
    <nav aria-label="Breadcrumb" className={styles.breadcrumb}>
      <Button look="outline" onClick={goToOverview}>
        <ArrowLeft />
        All content
      </Button>
      <ChevronRight />
      {inner.map((child) => {
        const holder = child.parent?.part ?? child;
        return (
          <Fragment key={holder.id}>
            <Button look="quiet" onClick={() => goOutOf(child)}>
              <bdi>{list && holder.id === 'collections' ? slotLabel(list) : nameOf(holder)}</bdi>
            </Button>
            <ChevronRight />
          </Fragment>
        );
      })}
    </nav>
  );
}

/** Steps to the part's neighbours, and moves or hides it. It neither scrolls away nor loses the focus. */
function SiblingBar({ part }: { part: Part }): ReactNode {
  const nameOf = useNameOf();
  const { part: holder, slot } = part.parent ?? {};
  const siblings = holder?.children[slot?.name ?? ''] ?? [];
  if (!holder || (!slot?.isList && !part.canHide)) return null;
  const at = siblings.indexOf(part);
  const step = (way: string, to: Part | undefined, icon: ReactNode) => (
    <IconButton
      look="outline"
      label={`${way} ${nounOf(part).toLowerCase()}`}
      title={to && nameOf(to)}
      aria-disabled={!to}
      onClick={() => to && goInto(to)}
    >
      {icon}
    </IconButton>
  );
  return (
    <div className={styles.bar}>
      {step('Previous', siblings[at - 1], <ChevronLeft />)}
      {step('Next', siblings[at + 1], <ChevronRight />)}
      <p role="status">
        {nounOf(part)} {at + 1} of {siblings.length} <small>{kindOf(part)?.label}</small>
      </p>
      {holder.parent && <MoveButtons part={part} />}
      {part.isNew ? <ShowIt part={part} /> : <HideButton part={part} />}
    </div>
  );
}

/** How far each form was scrolled, for the way back up. */
const scrolled = new Map<string, number>();

/** It is mounted anew for each part. */
function FormPane({ part, list }: { part: Part; list?: string }): ReactNode {
  const pane = useRef<HTMLDivElement>(null);
  const key = `${part.id} ${list}`;

  useLayoutEffect(() => {
    const { leftId, mark } = usePlace.getState();
    const form = pane.current;
    if (!form) return;
    const left = form.querySelector<HTMLElement>(`[data-part="${leftId}"] [data-opener]`);
    if (left) {
      form.scrollTop = scrolled.get(key) ?? 0;
      left.focus();
    } else if (mark?.takesFocus && mark.id === part.id && !mark.field) focusFirstBox(form);
    else if (document.activeElement === document.body) form.focus();
  }, [key, part.id]);

  return (
    <div
      ref={pane}
      tabIndex={-1}
      className={styles.fields}
      onScroll={({ currentTarget }) => scrolled.set(key, currentTarget.scrollTop)}
      onFocus={({ target }) => {
        const id = target.closest('[data-field]')?.getAttribute('data-part');
        if (id) useFollowedId.setState(id, true);
      }}
    >
      <PartForm part={part} list={list} />
    </div>
  );
}

interface Props {
  /** The page, the document, the menus or the collections. */
  top: Part;
  /** It, or the part in it that is open. */
  part: Part;
  list?: string;
  views: SiteViews;
}

/** One part's form, beside the preview. */
export function Workbench({ top, part, list, views }: Props): ReactNode {
  const nameOf = useNameOf();
  const [isPreviewAlone, setPreviewAlone] = useState(false);
  // Categories are edited with the vendors that they group.
  const shownList = list?.startsWith('vendor') ? 'vendors' : list;
  const ownList = part === top ? shownList : undefined;
  const tools = (
    <>
      <Breadcrumb part={part} list={shownList} />
      <SearchButton />
      <LanguageSwitch />
      <UndoRedo />
    </>
  );

  return (
    <Screen
      title={<bdi>{ownList ? slotLabel(ownList) : nameOf(part)}</bdi>}
      tools={tools}
      className={styles.screen}
    >
      <div className={styles.panes}>
        {!isPreviewAlone && (
          <section aria-label="Form" className={styles.form}>
            <SiblingBar part={part} />
            <FormPane key={`${part.id} ${ownList}`} part={part} list={ownList} />
          </section>
        )}
        <Preview
          top={top}
          list={shownList}
          views={views}
          isAlone={isPreviewAlone}
          onAlone={setPreviewAlone}
        />
      </div>
    </Screen>
  );
}
