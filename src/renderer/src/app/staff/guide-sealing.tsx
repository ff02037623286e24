import { useState, type ReactNode } from 'react';
import { SealingRow } from '@/features/staff/sealing/sealing-row';
import { JoinFleet } from '@/features/staff/stand/join-fleet';
import { Button } from '@/ui/button';
import { Dialog, DialogHeading } from '@/ui/dialog';
import { StateRows } from '@/ui/state-row';
import styles from './guide-sealing.module.css';

/** A stand's first unit is sealed. The others join its fleet, which seals them with the same key. */
export function GuideSealing(): ReactNode {
  const [isJoining, setJoining] = useState(false);
  const close = () => setJoining(false);
  return (
    <StateRows>
      <SealingRow
        otherWay={
          <Button look="quiet" onClick={() => setJoining(true)}>
            Join a fleet…
          </Button>
        }
      />
      {isJoining && (
        <Dialog label="Join a fleet" onClose={close}>
          <div className={styles.joining}>
            <DialogHeading
              title="Join a fleet"
              text="If another unit has created a fleet, plug in the USB drive with its fleet file. Joining seals this unit too, with the same passphrase."
              onClose={close}
            />
            <JoinFleet onJoined={close} />
          </div>
        </Dialog>
      )}
    </StateRows>
  );
}
