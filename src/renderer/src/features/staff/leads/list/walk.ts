// Next and previous in the details. They follow the table as it stood when the first person was opened, so that
// rating or assigning someone, which may move them or take them out of the filter, makes nobody be skipped.

import { useState } from 'react';
import type { Walk } from '@shared/desk/people-table';
import { call } from '@/platform/ipc/call';
import { useView } from '../view';

interface Opened {
  /** The lead whose details show. */
  id: string;
  /** The lead that was opened from the table. */
  firstId: string;
  walk?: Walk;
}

interface Walking {
  details?: {
    id: string;
    onOpen: (id?: string) => void;
    onPrevious?: () => void;
    onNext?: () => void;
    position?: string;
  };
  open: (id: string) => void;
}

/** `onLeftAt` hears the place in the table, as it is now, of the last person shown, if that was not the first. */
export function useWalk(onLeftAt: (place: number) => void): Walking {
  const { filter, order, wanted } = useView();
  const [walking, setWalking] = useState<Opened>();
  const opened: Opened | undefined = wanted === undefined ? walking : { id: wanted, firstId: wanted };

  function setOpened(next?: Opened): void {
    if (wanted !== undefined) useView.setState({ wanted: undefined });
    setWalking(next);
  }

  async function walkFrom(id: string): Promise<Walk | undefined> {
    const answer = await call('table.walk', { filter, order, id });
    return answer.ok ? answer.value : undefined;
  }

  function open(id: string): void {
    setOpened({ id, firstId: id });
    void walkFrom(id).then((walk) => setWalking((now) => (now?.firstId === id ? { ...now, walk } : now)));
  }

  if (!opened) return { open };
  const { id, firstId, walk } = opened;

  async function close(): Promise<void> {
    setOpened(undefined);
    if (!walk || id === firstId) return;
    const now = (await walkFrom(id)) ?? walk;
    onLeftAt(Math.max(0, Math.min(now.place, now.matching - 1)));
  }

  /** A lead that has no row of its own, such as an earlier visit, keeps the place. */
  function show(other: string): void {
    const index = walk?.leadIds.indexOf(other) ?? -1;
    setOpened({
      firstId,
      id: other,
      walk: walk && index >= 0 ? { ...walk, place: walk.start + index } : walk,
    });
  }

  function step(by: number): (() => void) | undefined {
    const neighbour = walk?.leadIds[walk.place - walk.start + by];
    return neighbour === undefined ? undefined : () => show(neighbour);
  }

  return {
    open,
    details: {
      id,
      onOpen: (other) => (other === undefined ? void close() : show(other)),
      onPrevious: step(-1),
      onNext: step(1),
      position: walk && `${(walk.place + 1).toLocaleString('en')} of ${walk.matching.toLocaleString('en')}`,
    },
  };
}
