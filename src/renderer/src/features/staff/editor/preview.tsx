import { memo, useEffect, useLayoutEffect, useMemo, useRef, type ComponentType, type ReactNode } from 'react';
import { MemoryRouter } from 'react-router-dom';
import { fillBrand } from '@shared/brand/fill-brand';
import { blockKinds, type Block } from '@shared/content/blocks';
import { leadFormId } from '@shared/content/lead-form';
import type { Outline } from '@shared/content/outline';
import { lineage, type Part } from '@shared/content/part';
import { resolve } from '@shared/content/resolve';
import type { BundledTranslation } from '@shared/content/translation';
import { useSite } from '@/domain/site';
import { InLanguage } from '@/platform/language/in-language';
import { Boundary } from '@/ui/boundary';
import { useMotion } from '@/ui/motion';
import { useEdited } from './content';
import { LeadFormPreview } from './lead-form-preview';
import { unfold, usePlace } from './place';
import styles from './preview.module.css';

/** Shrinks the sheet, whose style sheet gives it a kiosk's width, to the width of its frame. */
function fitToFrame(sheet: HTMLDivElement): (() => void) | undefined {
  const frame = sheet.parentElement;
  if (!frame) return undefined;
  const fit = () => sheet.style.setProperty('zoom', String(frame.clientWidth / sheet.offsetWidth));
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

/** A hidden page is shown as it would be. A list is shown by the block that shows most of it. */
function blocksOf(outline: Outline, part: Part, list?: string, translation?: BundledTranslation): Block[] {
  const { site, documents } = resolve(outline, { revealed: part, translation });
  if (!list) return [...site.pages, ...documents].find((page) => page.id === part.id)?.blocks ?? [];
  const showing = site.pages
    .flatMap(({ blocks }) => blocks)
    .filter(({ kind }) => blockKinds[kind].shows === list);
  const isPartial = (block: Block) => 'limit' in block || ('layout' in block && block.layout === 'carousel');
  return showing.toSorted((a, b) => Number(isPartial(a)) - Number(isPartial(b))).slice(0, 1);
}

/** Every save makes all blocks anew, and only one of them differs. */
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

export function Preview({ part, list, views }: { part: Part; list?: string; views: SiteViews }): ReactNode {
  const { outline, translations } = useEdited();
  const wording = useSite((view) => view.wording);
  const translation = translations[wording.language];
  const settings = useSite((view) => view.settings);
  const openId = usePlace((place) => place.openId);
  const frame = useRef<HTMLElement>(null);
  useStillness();

  const blocks = useMemo(
    () => fillBrand(blocksOf(outline, part, list, translation), settings, wording.language),
    [outline, part, list, translation, settings, wording.language],
  );
  const followedId = lineage(outline.parts.get(openId ?? '')).at(-3)?.id;
  const place = blocks.findIndex(({ id }) => id === followedId);
  useEffect(() => {
    const followed = followedId && frame.current?.querySelector(`[id="${followedId}"]`);
    if (followed) followed.scrollIntoView({ block: 'nearest' });
  }, [followedId, place]);

  if (part.id === leadFormId) {
    return (
      <section aria-label="Preview" data-branded data-tone="dark" tabIndex={0} className={styles.frame}>
        <InLanguage wording={wording}>
          <LeadFormPreview />
        </InLanguage>
      </section>
    );
  }

  const isPaper = part.parent?.slot.name === 'documents';
  const isMenus = part.id === 'navigation';
  return (
    <section
      ref={frame}
      aria-label="Preview"
      data-branded
      data-tone="dark"
      tabIndex={0}
      className={styles.frame}
    >
      <MemoryRouter>
        <div ref={fitToFrame} className={styles.sheet} data-paper={isPaper}>
          <InLanguage wording={wording}>
            {isMenus && (
              <div inert>
                <Boundary resetKeys={[outline]}>
                  <views.menus />
                </Boundary>
              </div>
            )}
            {blocks.map((block) => (
              <div
                key={block.id}
                className={styles.block}
                data-followed={block.id === followedId}
                onClick={list ? undefined : () => unfold(block.id)}
              >
                <div inert>
                  <SteadyBlock view={isPaper ? views.onPaper : views.onPage} block={block} />
                </div>
              </div>
            ))}
          </InLanguage>
        </div>
      </MemoryRouter>
      {!isMenus && blocks.length === 0 && (
        <p className={styles.empty}>
          Visitors see nothing of this list: it is empty, or all of it is hidden.
        </p>
      )}
    </section>
  );
}
