import { RefreshCw, Server, ShieldCheck } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { keepingParts } from '@shared/content/keeping';
import type { Answer } from '@shared/ipc/table';
import type { StandView } from '@shared/sync/stand';
import { useSite } from '@/domain/site';
import { AlertList, type OpenAlert } from '@/domain/stand-alerts';
import { call } from '@/platform/ipc/call';
import { useJob } from '@/platform/ipc/job';
import { useMain } from '@/platform/ipc/queries';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { Actions, Card, Screen } from '@/ui/screen';
import { Board } from './board';
import { FleetCard } from './fleet-card';
import { CreateDialog } from './fleet-file';
import { JoinFleet } from './join-fleet';
import styles from './stand.module.css';

interface Props {
  onOpenSafekeeping: () => void;
  onOpenAlert: OpenAlert;
}

function Alone({ onOpenSafekeeping, onCreate }: Props & { onCreate: () => void }): ReactNode {
  const access = useMain('sealing.access').data;
  return (
    <Screen title="Stand">
      <p className={styles.lead}>
        This unit works alone, and makes no network request. In a fleet, all the units of a stand share their
        sealed leads through your own CouchDB server. This screen then shows each unit, and staff hear of an
        urgent lead at once.
      </p>
      <div className={styles.cards}>
        <Card title="Join a fleet">
          <p>If another unit has created one, plug in the USB drive with its fleet file.</p>
          <JoinFleet />
        </Card>
        <Card title="Create a fleet">
          <p>
            Do this on one unit only. You need the address of a CouchDB server, and its admin’s login.
            {access === 'plain' && ' The leads must be sealed first.'}
          </p>
          <Actions>
            {access === 'plain' ? (
              <Button look="outline" onClick={onOpenSafekeeping}>
                <ShieldCheck />
                Open Safekeeping
              </Button>
            ) : (
              <Button look="outline" onClick={onCreate}>
                <Server />
                Create a fleet…
              </Button>
            )}
          </Actions>
        </Card>
      </div>
    </Screen>
  );
}

function InFleet({ view, onOpenAlert }: Props & { view: StandView }): ReactNode {
  const { link, units } = view;
  const { isBusy, outcome, run } = useJob<Answer<'sync.now'>>();
  const hasOwnNotice = useSite(({ editedIds }) => keepingParts.some((id) => editedIds.includes(id)));

  // The lock overtakes the second call, and so leaves the board up.
  useEffect(() => {
    void call('stand.watch', { isOn: true });
    return () => void call('stand.watch', { isOn: false });
  }, []);

  const syncNow = (
    <Button look="outline" aria-disabled={isBusy} onClick={() => run(() => call('sync.now'))}>
      <RefreshCw />
      {isBusy ? 'Syncing…' : 'Sync now'}
    </Button>
  );
  return (
    <Board
      view={view}
      tools={syncNow}
      syncedAt={outcome?.ok ? link.syncedAt : undefined}
      alerts={<AlertList onOpen={onOpenAlert} />}
      onForget={(unit) => void call('stand.forget', { unit })}
    >
      <FleetCard waiting={units[0]?.waiting ?? 0}>
        {link.state === 'down' && (
          <>
            <p>If another unit has made a new fleet file, join with it.</p>
            <JoinFleet />
          </>
        )}
        {hasOwnNotice && (
          <Notice kind="info">
            You have edited the lead form or the privacy page. Read both as a visitor, and check that they say
            that details leave this device.
          </Notice>
        )}
      </FleetCard>
    </Board>
  );
}

/** Every unit of the fleet at a glance, or the way into one. */
export function StandScreen(props: Props): ReactNode {
  const { data: view, isPending } = useMain('stand.view');
  // Held here, because its outcome must outlast the change of screen.
  const [isCreating, setCreating] = useState(false);
  if (isPending) return null;
  return (
    <>
      {view ? <InFleet {...props} view={view} /> : <Alone {...props} onCreate={() => setCreating(true)} />}
      {isCreating && <CreateDialog onClose={() => setCreating(false)} />}
    </>
  );
}
