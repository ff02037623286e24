import type { ReactNode } from 'react';
import type { Link, StandView } from '@shared/sync/stand';
import { describe } from '@shared/wording/describe';
import { counted } from '@shared/wording/words';
import { Alert } from '@/domain/stand-alerts';
import { useMain } from '@/platform/ipc/queries';
import { recentMoment } from '@/platform/language/local-moment';
import { Notice } from '@/ui/notice';
import { Card, Figures, Screen } from '@/ui/screen';
import styles from './stand.module.css';
import { UnitTable } from './unit-table';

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

interface Props {
  view: StandView;
  alerts: ReactNode;
  /** Shown once staff have asked for a sync. */
  syncedAt?: string;
  tools?: ReactNode;
  onForget?: (unit: string) => void;
  children?: ReactNode;
}

/** The whole stand at a glance. It names no person. */
export function Board({
  view: { link, event, total, units },
  alerts,
  syncedAt,
  tools,
  onForget,
  children,
}: Props): ReactNode {
  const state = (
    <>
      <p role="status" className={styles.link} data-state={link.state}>
        {linkWords[link.state]}
        {link.state === 'live' && syncedAt && `, synced at ${recentMoment(syncedAt)}`}
      </p>
      {tools}
    </>
  );
  return (
    <Screen
      title={
        <>
          Stand
          {event && (
            <>
              {' '}
              at <bdi>{event}</bdi>
            </>
          )}
        </>
      }
      tools={state}
    >
      <LinkTrouble link={link} />
      {alerts}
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
      <Card title={counted(units.length, 'unit')}>
        <UnitTable units={units} onForget={onForget} />
        <p>
          The figures count leads, so someone who came twice counts twice.
          {total.fromLists > 0 && ` They leave out ${counted(total.fromLists, 'lead')} from imported lists.`}
        </p>
      </Card>
      {children}
    </Screen>
  );
}

/** Beside the PIN pad, which is `children`, in a window that has locked on Stand. */
export function WatchedBoard({ children }: { children: ReactNode }): ReactNode {
  const watched = useMain('stand.watched').data;
  const alerts = watched?.alerts.map((alert) => <Alert key={alert.id} alert={alert} isFixed />) ?? [];
  return (
    <div className={watched ? styles.watched : styles.unwatched}>
      {watched && (
        <Board
          view={watched.view}
          alerts={
            alerts.length > 0 && (
              <div role="alert" aria-label="From the stand" className={styles.alerts}>
                {alerts}
              </div>
            )
          }
        />
      )}
      {children}
    </div>
  );
}
