import type { ReactNode } from 'react';
import { talksLabel } from '@shared/content/agenda';
import type { Part } from '@shared/content/part';
import { useSite } from '@/domain/site';
import { Checkbox } from '@/ui/field';
import { Notice } from '@/ui/notice';
import { apply } from '../editing/changes';
import { useEdited } from '../editing/content';

/** The slide is an ordinary entry of the attract loop that lands on the agenda, and is reworded or moved there. */
export function AttractTalks({ agenda }: { agenda: Part }): ReactNode {
  const { outline } = useEdited();
  const isTourLooping = useSite(({ attractTour }) => attractTour !== undefined);
  const loop = outline.parts.get('navigation')?.children.attract ?? [];
  const slides = loop.filter(({ values }) => values.section === agenda.id);
  const isInLoop = slides.some(({ isHidden }) => !isHidden);

  function toggle(): void {
    const values = { label: talksLabel, to: String(agenda.parent?.part.values.path), section: agenda.id };
    const parts = [{ id: crypto.randomUUID(), values }];
    void apply(
      slides.length > 0
        ? { type: 'hide', ids: slides.map(({ id }) => id), isHidden: isInLoop }
        : { type: 'add', parent: 'navigation', slot: 'attract', parts, at: 1 },
    );
  }

  return (
    <>
      <Checkbox label="Show “now” and “next” in the attract loop" checked={isInLoop} onChange={toggle} />
      {isInLoop && isTourLooping && (
        <Notice kind="info">
          A tour is looping in its place. Change that under Tours, in Attract screen.
        </Notice>
      )}
    </>
  );
}
