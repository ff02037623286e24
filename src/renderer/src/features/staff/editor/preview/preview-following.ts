// The preview keeps in view what is being edited.

import { useEffect, type RefObject } from 'react';
import { create } from 'zustand';
import { usePlace } from '../editing/place';

/** The part that the preview frames: the open one, or the one whose box has the caret. */
export const useFollowedId = create<string | undefined>(() => usePlace.getState().openId);
usePlace.subscribe(({ mark, openId }) => useFollowedId.setState(mark?.id ?? openId, true));

const reveal = (element?: Element | null) => element?.scrollIntoView({ block: 'nearest' });

/** `ids` go from the innermost part outwards, and the first that has an element counts. `layout` changes when it may have moved. */
export function useInView(frame: RefObject<HTMLElement | null>, ids: string[], layout: unknown): void {
  const key = ids.join();
  useEffect(() => {
    const pane = frame.current;
    if (!pane) return undefined;
    // It is called at once, and again when the on-screen keyboard takes its room.
    const sizes = new ResizeObserver(() => {
      const target = key
        .split(',')
        .map((id) => pane.querySelector(`[id="${id}"]`))
        .find(Boolean);
      reveal(target);
      // A block may be taller than the frame.
      reveal(target?.querySelector('h1, h2, h3'));
    });
    const words = new MutationObserver(([first]) => {
      if (document.activeElement?.matches(':read-write')) reveal(first?.target.parentElement);
    });
    sizes.observe(pane);
    words.observe(pane, { subtree: true, characterData: true });
    return () => {
      sizes.disconnect();
      words.disconnect();
    };
  }, [frame, key, layout]);
}
