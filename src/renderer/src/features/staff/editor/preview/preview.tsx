import { Maximize2, Minimize2 } from 'lucide-react';
import {
  memo,
  useLayoutEffect,
  useMemo,
  useRef,
  type ComponentType,
  type MouseEvent,
  type ReactNode,
} from 'react';
import { MemoryRouter } from 'react-router-dom';
import { create, createStore } from 'zustand';
import type { Block } from '@shared/content/blocks';
import { leadFormId } from '@shared/content/lead-form';
import { isDraft, isLeftOut, lineage, type Part } from '@shared/content/part';
import type { Site } from '@shared/content/site';
import { SiteInstead, useSite } from '@/domain/site';
import { InLanguage } from '@/platform/language/in-language';
import { Badge } from '@/ui/badge';
import { Boundary } from '@/ui/boundary';
import { Button } from '@/ui/button';
import { useMotion } from '@/ui/motion';
import { Segmented } from '@/ui/toggles';
import { useEdited } from '../editing/content';
import { LeadFormPreview } from './lead-form-preview';
import { goToPart } from '../editing/place';
import { usePreviewed } from './preview-content';
import { useFollowedId, useInView } from './preview-following';
import { partTapped } from './preview-taps';
import styles from './preview.module.css';

const shapes = [
  { value: 'landscape', label: 'Landscape' },
  { value: 'portrait', label: 'Portrait' },
] as const;

/** Of the kiosk's screen. It starts as this one's. */
const useShape = create<'landscape' | 'portrait'>(() =>
  innerHeight > innerWidth ? 'portrait' : 'landscape',
);

/** Shrinks the sheet, whose style sheet gives it a kiosk's layout, to the width of its frame. */
function fitToFrame(sheet: HTMLDivElement): (() => void) | undefined {
  const frame = sheet.parentElement;
  if (!frame) return undefined;
  function fit(): void {
    sheet.style.removeProperty('zoom');
    sheet.style.setProperty('zoom', String(Math.min(1, (frame?.clientWidth ?? 0) / sheet.offsetWidth)));
  }
  fit();
  const watcher = new ResizeObserver(fit);
  watcher.observe(frame);
  return () => watcher.disconnect();
}

/** Nothing moves beside the words that are being written. */
function useStillness(): void {
  useLayoutEffect(() => {
    const wasOn = useMotion.getState();
    useMotion.setState(false, true);
    return () => useMotion.setState(wasOn, true);
  }, []);
}

/** How visitors see things. Other features draw some of it, so the app passes it in. */
export interface SiteViews {
  onPage: ComponentType<{ block: Block }>;
  onPaper: ComponentType<{ block: Block }>;
  menus: ComponentType;
}

/** Every keystroke makes all blocks anew, and only one of them differs. */
const SteadyBlock = memo(
  function SteadyBlock({ view: View, block }: { view: SiteViews['onPage']; block: Block }): ReactNode {
    return (
      <Boundary resetKeys={[block]}>
        <View block={block} />
      </Boundary>
    );
  },
  (before, after) => JSON.stringify(before.block) === JSON.stringify(after.block),
);

function WithSite({ own, children }: { own?: Partial<Site>; children: ReactNode }): ReactNode {
  const view = useSite();
  const store = useMemo(
    () => own && createStore(() => ({ ...view, site: { ...view.site, ...own } })),
    [view, own],
  );
  return (
    <SiteInstead value={store}>
      <InLanguage wording={view.wording}>{children}</InLanguage>
    </SiteInstead>
  );
}

interface Props {
  top: Part;
  list?: string;
  views: SiteViews;
  /** Whether it has the form's room too. */
  isAlone: boolean;
  onAlone: (isAlone: boolean) => void;
}

function Sheet({ top, list, views, onAlone }: Props): ReactNode {
  const { outline, translations, language } = useEdited();
  const { blocks, ofSite } = usePreviewed(top, list);
  const shape = useShape();
  const frame = useRef<HTMLElement>(null);
  const followed = lineage(outline.parts.get(useFollowedId() ?? '')).slice(0, -2);
  const place = blocks.findIndex(({ id }) => id === followed.at(-1)?.id);

  // The visitor's views know nothing of the editor, so their items are marked from outside.
  useLayoutEffect(() => {
    for (const element of frame.current?.querySelectorAll('[inert] [id]:not(svg *)') ?? []) {
      const part = outline.parts.get(element.id);
      if (!part || part.parent?.slot.name === 'blocks') continue;
      element.toggleAttribute('data-unseen', isDraft(part));
      element.toggleAttribute('data-open', followed.includes(part));
    }
  });

  useInView(
    frame,
    followed.map(({ id }) => id),
    `${place} ${shape}`,
  );

  const opening = (within?: Part) => (event: MouseEvent) => {
    const part = within && partTapped(event, within, translations[language]);
    if (!part || part === top) return;
    onAlone(false);
    goToPart(part);
  };

  const isPaper = top.parent?.slot.name === 'documents';
  const whole = {
    navigation: <views.menus />,
    [leadFormId]: <LeadFormPreview />,
  }[top.id];
  const open = followed.at(-1);
  const isMissing = open?.parent?.slot.name === 'blocks' && place < 0;
  return (
    <section
      ref={frame}
      aria-label="Preview"
      data-branded
      data-tone="dark"
      tabIndex={0}
      className={styles.frame}
    >
      {isMissing && (
        <p lang="en" dir="ltr" className={styles.missing}>
          {open.isHidden && !open.isNew
            ? 'This block is hidden.'
            : 'This block appears here once it has something to show.'}
        </p>
      )}
      <MemoryRouter>
        <div key={shape} ref={fitToFrame} className={styles.sheet} data-screen={isPaper ? 'paper' : shape}>
          <WithSite own={ofSite}>
            {whole && (
              <div onClick={opening(top)}>
                <div inert>
                  <Boundary resetKeys={[outline]}>{whole}</Boundary>
                </div>
              </div>
            )}
            {blocks.map((block) => {
              const part = list ? undefined : outline.parts.get(block.id);
              return (
                <div
                  key={block.id}
                  className={styles.block}
                  data-followed={part !== undefined && followed.includes(part)}
                  onClick={opening(part ?? top)}
                >
                  {part && isDraft(part) && (
                    <p lang="en" dir="ltr" className={styles.draft}>
                      {part.isNew ? 'Draft' : 'Not filled in'}: visitors do not see this
                    </p>
                  )}
                  <div inert>
                    <SteadyBlock view={isPaper ? views.onPaper : views.onPage} block={block} />
                  </div>
                </div>
              );
            })}
          </WithSite>
        </div>
      </MemoryRouter>
      {!whole && blocks.length === 0 && (
        <p className={styles.empty}>
          Visitors see nothing of this list: it is empty, or all of it is hidden.
        </p>
      )}
    </section>
  );
}

export function Preview(props: Props): ReactNode {
  const { top, list, isAlone, onAlone } = props;
  const shape = useShape();
  useStillness();
  return (
    <div className={styles.preview}>
      <div className={styles.bar}>
        {isLeftOut(top) ? (
          <Badge look="yellow">{isDraft(top) ? 'Draft' : 'Hidden'}: visitors do not see this page</Badge>
        ) : (
          <p>Tap anything below to edit it.</p>
        )}
        {top.parent?.slot.name !== 'documents' && (
          <Segmented
            label="Screen"
            options={shapes}
            value={shape}
            onPress={(value) => useShape.setState(value, true)}
          />
        )}
        <Button look="quiet" onClick={() => onAlone(!isAlone)}>
          {isAlone ? <Minimize2 /> : <Maximize2 />}
          {isAlone ? 'Show the form' : 'Enlarge'}
        </Button>
      </div>
      <Sheet key={`${top.id} ${list}`} {...props} />
    </div>
  );
}
