import { RefreshCw, Server, ShieldCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { keepingParts } from '@shared/content/keeping';
import type { Answer } from '@shared/ipc/table';
import type { Link, StandView } from '@shared/sync/stand';
import { describe } from '@shared/wording/describe';
import { counted } from '@shared/wording/words';
import { useSite } from '@/domain/site';
import { AlertList, type OpenAlert } from '@/domain/stand-alerts';
import { call } from '@/platform/ipc/call';
import { useJob } from '@/platform/ipc/job';
import { useMain } from '@/platform/ipc/queries';
import { recentMoment } from '@/platform/language/local-moment';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { Actions, Card, Figures, Screen } from '@/ui/screen';
import { FleetCard } from './fleet-card';
import { CreateDialog } from './fleet-file';
import { JoinFleet } from './join-fleet';
import styles from './stand.module.css';
import { UnitTable } from './unit-table';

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

const linkWords: Record<Link['state'], string> = {
  connecting: 'Connecting…',
  live: 'Connected',
  down: 'Not connected',
};

function LinkTrouble({ link: { state, problem, syncedAt } }: { link: Link }): ReactNode {
  if (state !== 'down') return problem && <Notice kind="warning">{describe(problem)}</Notice>;
  return (
    <Notice kind="warning">
      {problem && <strong>{describe(problem)}</strong>}
      New leads are safe on this unit, and are sent once it is connected again.
      {syncedAt && ` What you see of the others is as of ${recentMoment(syncedAt)}.`}
    </Notice>
  );
}

function InFleet({ view, onOpenAlert }: Props & { view: StandView }): ReactNode {
  const { link, event, total, units } = view;
  const { isBusy, outcome, run } = useJob<Answer<'sync.now'>>();
  const hasOwnNotice = useSite(({ editedIds }) => keepingParts.some((id) => editedIds.includes(id)));
  const syncNow = (
    <>
      <p role="status" className={styles.link} data-state={link.state}>
        {isBusy
          ? 'Syncing…'
          : outcome?.ok && link.state === 'live'
            ? 'Connected, and up to date'
            : linkWords[link.state]}
      </p>
      <Button look="outline" aria-disabled={isBusy} onClick={() => run(() => call('sync.now'))}>
        <RefreshCw />
        Sync now
      </Button>
    </>
  );

  return (
    <Screen
      title={
        event ? (
          <>
            Stand at <bdi>{event}</bdi>
          </>
        ) : (
          'Stand'
        )
      }
      tools={syncNow}
    >
      <LinkTrouble link={link} />
      <div className={styles.totals}>
        <Figures
          figures={{
            'Leads at this show': total.leads,
            Today: total.today,
            Urgent: total.urgent,
            Hot: total.hot,
          }}
        />
      </div>
      <AlertList onOpen={onOpenAlert} />
      <Card title={counted(units.length, 'unit')}>
        <UnitTable units={units} />
        <p>
          The figures count leads, so someone who came twice counts twice.
          {total.fromLists > 0 && ` They leave out ${counted(total.fromLists, 'lead')} from imported lists.`}
        </p>
      </Card>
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
    </Screen>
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
