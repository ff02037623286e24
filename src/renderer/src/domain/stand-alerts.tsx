// What staff are told of the other units. An alert names no person, and never takes the focus or a clicker's keys.

import { Flame, Siren, WifiOff, X } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import type { StandAlert } from '@shared/sync/stand';
import { counted } from '@shared/wording/words';
import { call } from '@/platform/ipc/call';
import { useMain } from '@/platform/ipc/queries';
import { recentMoment } from '@/platform/language/local-moment';
import { Button, IconButton } from '@/ui/button';
import { once } from '@/ui/repeated-clicks';
import styles from './stand-alerts.module.css';

export type OpenAlert = (alert: StandAlert) => void;

function wordsOf(alert: StandAlert): ReactNode {
  const when = recentMoment(alert.at);
  switch (alert.kind) {
    case 'urgent':
    case 'hot':
      return (
        <>
          <b>{alert.kind === 'urgent' ? 'Urgent' : 'Hot'} lead</b> from <bdi>{alert.device}</bdi>, {when}
        </>
      );
    case 'several': {
      const parts = [
        alert.urgent > 0 && counted(alert.urgent, 'urgent lead'),
        alert.hot > 0 && counted(alert.hot, 'hot lead'),
      ];
      return (
        <>
          <b>{parts.filter(Boolean).join(' and ')}</b> came in too
        </>
      );
    }
    case 'quiet':
      return (
        <>
          <b>
            <bdi>{alert.device}</bdi> has gone quiet
          </b>{' '}
          since {when}
        </>
      );
    case 'cut-off':
      return (
        <>
          <b>This unit is cut off</b> since {when}
        </>
      );
  }
}

function lookOf(alert: StandAlert): 'urgent' | 'hot' | 'link' {
  if (alert.kind === 'several') return alert.urgent > 0 ? 'urgent' : 'hot';
  return alert.kind === 'urgent' || alert.kind === 'hot' ? alert.kind : 'link';
}

const countOf = (alert: StandAlert) => (alert.kind === 'several' ? alert.urgent + alert.hot : 1);

const icons = { urgent: <Siren />, hot: <Flame />, link: <WifiOff /> };

const keepFocus = (event: MouseEvent) => event.preventDefault();

const dismiss = (alerts: StandAlert[]) => void call('stand.dismiss', { ids: alerts.map(({ id }) => id) });

/** A lead that staff have gone to needs no more alert. */
function follow(alert: StandAlert, open: OpenAlert): void {
  if (lookOf(alert) !== 'link') dismiss([alert]);
  open(alert);
}

interface Props {
  alert: StandAlert;
  more?: number;
  onOpen?: OpenAlert;
  /** Behind the lock, it stays until someone with a PIN has seen it. */
  isFixed?: boolean;
}

export function Alert({ alert, more = 0, onOpen, isFixed }: Props): ReactNode {
  const look = lookOf(alert);
  return (
    <div className={styles.alert} data-look={look}>
      {icons[look]}
      <p>{wordsOf(alert)}</p>
      {more > 0 && <small>+{more}</small>}
      {/* `once`, since the next alert takes this one's place under a second tap. */}
      {onOpen && (
        <Button look="quiet" onMouseDown={keepFocus} onClick={once(() => follow(alert, onOpen))}>
          Open
        </Button>
      )}
      {!isFixed && (
        <IconButton label="Dismiss the alert" onMouseDown={keepFocus} onClick={once(() => dismiss([alert]))}>
          <X />
        </IconButton>
      )}
    </div>
  );
}

/** The most pressing one, in a header. */
export function TopAlert({ onOpen }: { onOpen?: OpenAlert }): ReactNode {
  const [first, ...others] = useMain('stand.alerts').data ?? [];
  return (
    first && (
      <div role="alert" aria-label="From the stand" className={styles.top}>
        <Alert alert={first} more={others.reduce((sum, each) => sum + countOf(each), 0)} onOpen={onOpen} />
      </div>
    )
  );
}

/** All of them. One alone is in the header already. */
export function AlertList({ onOpen }: { onOpen: OpenAlert }): ReactNode {
  const alerts = useMain('stand.alerts').data ?? [];
  if (alerts.length < 2) return null;
  return (
    <section aria-label="Alerts" className={styles.list}>
      {alerts.map((alert) => (
        <Alert key={alert.id} alert={alert} onOpen={lookOf(alert) === 'link' ? undefined : onOpen} />
      ))}
      <Button look="outline" onClick={() => dismiss(alerts)}>
        Dismiss all
      </Button>
    </section>
  );
}
