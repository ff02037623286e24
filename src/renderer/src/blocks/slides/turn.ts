import { useEffect, useState } from 'react';

/** False until the window has nothing more urgent to do, so that sixty thumbnails never hold up a touch or a key. */
export function useTurn(canWait: boolean): boolean {
  const [hasTurn, setTurn] = useState(!canWait);

  useEffect(() => {
    if (hasTurn) return undefined;
    const wanted = new AbortController();
    scheduler
      .postTask(() => setTurn(true), { priority: 'background', signal: wanted.signal })
      .catch(() => undefined);
    return () => wanted.abort();
  }, [hasTurn]);

  return hasTurn || !canWait;
}
