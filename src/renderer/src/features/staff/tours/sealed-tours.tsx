import { useState, type ReactNode } from 'react';
import type { Value } from '@shared/ipc/table';
import { describe } from '@shared/wording/describe';
import { UnlockDialog } from '@/domain/sealing/unlock';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';

/** Stands for the tours that the list cannot show. */
export function SealedTours({ count, isLocked }: NonNullable<Value<'tours.list'>['unopened']>): ReactNode {
  const [isUnlocking, setUnlocking] = useState(false);
  if (!isLocked) return <Notice kind="info">{describe({ code: 'tours-of-other-key', count })}</Notice>;
  const unlock = (
    <Button look="outline" onClick={() => setUnlocking(true)}>
      Unlock…
    </Button>
  );
  return (
    <>
      <Notice kind="info" action={unlock}>
        {describe({ code: 'tours-locked', count })}
      </Notice>
      {isUnlocking && <UnlockDialog onClose={() => setUnlocking(false)} />}
    </>
  );
}
