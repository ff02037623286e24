import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import { exportFailureText, type ExportOptions } from '@shared/leads/export-options';
import { invoke } from '@/lib/bridge';
import { Button } from '@/ui/button';
import { Checkbox } from '@/ui/field';
import styles from './leads.module.css';

export function ExportButtons(): ReactNode {
  const [isBusy, setBusy] = useState(false);
  const [usesSemicolons, setSemicolons] = useState(false);

  async function exportAs(format: ExportOptions['format']): Promise<void> {
    setBusy(true);
    const exported = await invoke('leads.export', { format, delimiter: usesSemicolons ? ';' : ',' }).finally(
      () => setBusy(false),
    );
    if (exported.ok) {
      const { count, file } = exported.value;
      toast.success(`Exported ${count} ${count === 1 ? 'lead' : 'leads'}`, { description: file });
    } else if (exported.error !== 'cancelled') {
      toast.error('Nothing was exported', {
        description: `The file was not written: ${exportFailureText[exported.error]}.`,
      });
    }
  }

  return (
    <div className={styles.row}>
      <Checkbox
        label="Semicolons (French Excel)"
        checked={usesSemicolons}
        onChange={({ target }) => setSemicolons(target.checked)}
      />
      <Button disabled={isBusy} onClick={() => void exportAs('csv')}>
        <Download />
        Export CSV
      </Button>
      <Button look="outline" disabled={isBusy} onClick={() => void exportAs('json')}>
        Export JSON
      </Button>
    </div>
  );
}
