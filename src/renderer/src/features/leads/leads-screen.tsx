import { Inbox, TriangleAlert } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { describeProblem, writeFailureText } from '@shared/data-problems';
import type { Output } from '@shared/ipc';
import { invoke, subscribe } from '@/lib/bridge';
import { Button } from '@/ui/button';
import { ExportButtons } from './export-buttons';
import { LeadTable } from './lead-table';
import styles from './leads.module.css';
import { VisitTotals } from './visit-totals';

const pageSize = 100;

function useLeadList(offset: number): Output<'leads.list'> | undefined {
  const [list, setList] = useState<Output<'leads.list'>>();
  useEffect(() => {
    const load = () => void invoke('leads.list', { offset, limit: pageSize }).then(setList);
    load();
    return subscribe('leads.changed', load);
  }, [offset]);
  return list;
}

export function LeadsScreen(): ReactNode {
  const [offset, setOffset] = useState(0);
  const list = useLeadList(offset);
  if (!list) return null;

  const { leads, total, problems, saveFailure } = list;
  const warnings = problems.map(describeProblem);
  if (saveFailure) warnings.unshift(`The latest lead could not be saved: ${writeFailureText[saveFailure]}.`);

  return (
    <div className={styles.screen}>
      <div className={styles.row}>
        <h1>{total === 1 ? '1 lead' : `${total.toLocaleString('en')} leads`}</h1>
        <ExportButtons />
      </div>
      <VisitTotals />
      {warnings.map((warning) => (
        <p key={warning} role="alert" className={styles.warning}>
          <TriangleAlert />
          {warning}
        </p>
      ))}
      {total > 0 ? (
        <LeadTable leads={leads} />
      ) : (
        <p className={styles.empty}>
          <Inbox />
          Leads from the contact form and the chat appear here as they arrive.
        </p>
      )}
      {total > pageSize && (
        <nav aria-label="Pages" className={styles.row}>
          <Button look="outline" disabled={offset === 0} onClick={() => setOffset(offset - pageSize)}>
            Newer
          </Button>
          {offset + 1}–{offset + leads.length}
          <Button
            look="outline"
            disabled={offset + pageSize >= total}
            onClick={() => setOffset(offset + pageSize)}
          >
            Older
          </Button>
        </nav>
      )}
    </div>
  );
}
