import { useState, type ComponentProps, type ReactNode } from 'react';
import { toast } from 'sonner';
import type { DeskWarning } from '@shared/desk/overview';
import type { Answer } from '@shared/ipc/table';
import { describe, explain } from '@shared/wording/describe';
import { counted } from '@shared/wording/words';
import { call } from '@/platform/ipc/call';
import { useJob } from '@/platform/ipc/job';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import styles from './warnings.module.css';

/** More would push the table off a small screen. */
const shownAtFirst = 2;

interface Props {
  warnings: DeskWarning[];
  onExport: () => void;
  onOpenSafekeeping: () => void;
}

type Recovered = Answer<'desk.recoverLost'>;

async function recoverLost(): Promise<Recovered> {
  const outcome = await call('desk.recoverLost');
  if (outcome.ok && outcome.value.recovered > 0)
    toast.success(`Brought back ${counted(outcome.value.recovered, 'lead')}`);
  return outcome;
}

/** Why some are still missing after an attempt. */
function shortfall(outcome?: Recovered): string[] {
  if (!outcome) return [];
  if (!outcome.ok) return [explain('They were not all brought back', outcome.error)];
  const { stillLost: count, list } = outcome.value;
  return count > 0 ? [describe({ code: 'leads-beyond-backups', count, list })] : [];
}

export function Warnings({ warnings, onExport, onOpenSafekeeping }: Props): ReactNode {
  const [isUnfolded, setUnfolded] = useState(false);
  const recovery = useJob<Recovered>();
  if (warnings.length === 0) return null;

  const safekeeping = { children: 'Open Safekeeping', onClick: onOpenSafekeeping };
  const actions: Partial<Record<DeskWarning['kind'], ComponentProps<typeof Button>>> = {
    lost: {
      children: 'Bring back',
      'aria-disabled': recovery.isBusy,
      onClick: () => recovery.run(recoverLost),
    },
    'only-here': { children: 'Export now', onClick: onExport },
    retention: safekeeping,
    backup: safekeeping,
    mirror: safekeeping,
    sealing: safekeeping,
  };
  // Leads that have not left yet are the state of every show day, not a fault.
  const isRoutine = ({ kind }: DeskWarning) => kind === 'only-here';
  const rank = (warning: DeskWarning) => Number(isRoutine(warning)) - Number(warning.kind === 'lost');
  const ranked = warnings.toSorted((a, b) => rank(a) - rank(b));
  const folded = warnings.length - shownAtFirst;

  return (
    <div className={styles.warnings}>
      {(isUnfolded ? ranked : ranked.slice(0, shownAtFirst)).map((warning) => (
        <Notice
          key={describe(warning.text)}
          kind={isRoutine(warning) ? 'info' : 'warning'}
          points={warning.kind === 'lost' ? shortfall(recovery.outcome) : []}
          action={actions[warning.kind] && <Button look="quiet" {...actions[warning.kind]} />}
        >
          {describe(warning.text)}
        </Notice>
      ))}
      {folded > 0 && (
        <Button look="quiet" aria-expanded={isUnfolded} onClick={() => setUnfolded(!isUnfolded)}>
          {isUnfolded ? 'Show fewer' : `Show ${counted(folded, 'more notice')}`}
        </Button>
      )}
    </div>
  );
}
