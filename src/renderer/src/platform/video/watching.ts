/** Marks a video that a person started, unlike one that loops or a camera's picture. */
export const watched = { 'data-watched': true };

/** Calls `listener` several times a second while such a video really moves. One that is stuck holds nothing off. */
export function whileWatching(listener: () => void, signal: AbortSignal): void {
  addEventListener(
    'timeupdate',
    ({ target }) => {
      if (target instanceof HTMLVideoElement && 'watched' in target.dataset) listener();
    },
    { capture: true, signal },
  );
}
