import { useEffect, useState } from 'react';
import { useMotion } from '@/ui/motion';

/** Counts a loop's turns while motion is on. Each lasts `intervalMs`, but a video's lasts until `next` is called. */
export function useTurns(
  intervalMs: number,
  isVideoAt: (turn: number) => boolean,
): [turn: number, next: () => void] {
  const [turn, setTurn] = useState(0);
  const isTimed = useMotion() && !isVideoAt(turn);
  useEffect(() => {
    if (!isTimed) return undefined;
    const timer = setInterval(() => setTurn((count) => count + 1), intervalMs);
    return () => clearInterval(timer);
  }, [intervalMs, isTimed]);
  return [turn, () => setTurn(turn + 1)];
}
