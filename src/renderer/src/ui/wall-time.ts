import { useSyncExternalStore } from 'react';
import { wallTimeOf, type WallTime } from '@shared/content/agenda';

const minute = 60_000;

/** Each wait is taken from the clock again, so it neither drifts nor misses a clock that was put right. */
function eachMinute(onTurn: () => void): () => void {
  let timer: number;
  function wait(): void {
    timer = window.setTimeout(
      () => {
        onTurn();
        wait();
      },
      minute - (Date.now() % minute),
    );
  }
  wait();
  return () => clearTimeout(timer);
}

/** The stand's clock, to the minute. It is no motion, and so runs on under Pause motion. */
export const useWallTime = (): WallTime => useSyncExternalStore(eachMinute, () => wallTimeOf(new Date()));
