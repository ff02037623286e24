import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { StandUnit } from '@shared/sync/stand';
import { counted } from '@shared/wording/words';
import { localMoment, recentMoment } from '@/platform/language/local-moment';
import { Badge } from '@/ui/badge';
import { IconButton } from '@/ui/button';
import { tableClass, TableHead } from '@/ui/screen';
import styles from './stand.module.css';

const lastSeenWords: Record<StandUnit['state'], (when: string) => string> = {
  live: () => 'Now',
  quiet: (when) => `Quiet since ${when}`,
  quit: (when) => `Closed, ${when}`,
  left: (when) => `Left the fleet, ${when}`,
  unknown: (when) => when,
};

function Verdict({ ready }: Pick<StandUnit, 'ready'>): ReactNode {
  if (!ready) return <small>Not checked yet</small>;
  const { failures, warnings, checkedAt } = ready;
  return (
    <>
      {failures > 0 ? (
        <Badge look="alarm">{counted(failures, 'failure')}</Badge>
      ) : warnings > 0 ? (
        <Badge look="yellow">{counted(warnings, 'warning')}</Badge>
      ) : (
        'Ready'
      )}
      <small>As of {recentMoment(checkedAt)}</small>
    </>
  );
}

const packKey = ({ pack }: StandUnit) => JSON.stringify([pack?.name, pack?.savedAt]);

function Pack({ unit, own }: { unit: StandUnit; own: StandUnit }): ReactNode {
  const { pack } = unit;
  return (
    <>
      {pack ? <bdi>{pack.name}</bdi> : 'None'}{' '}
      {own.pack && packKey(unit) !== packKey(own) && <Badge look="yellow">Differs</Badge>}
      {pack && (
        <small>
          {[pack.savedAt && localMoment(pack.savedAt), pack.edited.length > 0 && 'edited since']
            .filter(Boolean)
            .join(', ')}
        </small>
      )}
    </>
  );
}

interface Forgetting {
  onForget?: (unit: string) => void;
}

function UnitRow({ unit, own, onForget }: Forgetting & { unit: StandUnit; own: StandUnit }): ReactNode {
  const { name, state, isThisUnit, sharesName, event, lastSeen, leadsToday, waiting } = unit;
  return (
    <tr data-state={state}>
      <th scope="row">
        <bdi>{name}</bdi> {isThisUnit && <Badge>This unit</Badge>}
        {sharesName && (
          <small>
            Another unit has this name, so their leads are counted together. Change it in Settings.
          </small>
        )}
        {event !== own.event && (
          <small>
            {event ? (
              <>
                Set to the event <bdi>{event}</bdi>
              </>
            ) : (
              'Set to no event'
            )}
            , so not in the total
          </small>
        )}
      </th>
      <td>
        <span className={styles.seen}>
          {lastSeenWords[state](recentMoment(lastSeen))}
          {onForget && !isThisUnit && state !== 'live' && state !== 'unknown' && (
            <IconButton label={`Forget ${name}`} onClick={() => onForget(unit.unit)}>
              <X />
            </IconButton>
          )}
        </span>
      </td>
      <td className={styles.count}>{leadsToday.toLocaleString('en')}</td>
      <td className={styles.count} data-none={waiting === 0}>
        {waiting.toLocaleString('en')}
      </td>
      <td>
        <Verdict ready={unit.ready} />
      </td>
      <td>
        <Pack unit={unit} own={own} />
      </td>
    </tr>
  );
}

/** The first is this unit, against which the others' event and pack are compared. */
export function UnitTable({ units, onForget }: Forgetting & { units: StandUnit[] }): ReactNode {
  const [own] = units;
  return (
    <table aria-label="Units" className={`${tableClass} ${styles.units}`}>
      <TableHead headings={['Unit', 'Last seen', 'Leads today', 'Waiting to send', 'Ready', 'Pack']} />
      <tbody>{own && units.map((unit) => <UnitRow key={unit.unit} {...{ unit, own, onForget }} />)}</tbody>
    </table>
  );
}
