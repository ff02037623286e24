import { useState, type ReactNode } from 'react';
import type { ExportFormat, ExportReceipt } from '@shared/desk/export-options';
import type { Selection } from '@shared/desk/search';
import { describe } from '@shared/wording/describe';
import { counted } from '@shared/wording/words';
import { SaveDialog } from '@/domain/save-dialog';
import { call } from '@/platform/ipc/call';
import { useMain } from '@/platform/ipc/queries';
import { PassphraseField } from '@/ui/passphrase-field';
import { Choices, Segmented, type Choice } from '@/ui/toggles';
import { RecordTicks, useRecordTicks } from '../record-ticks';
import { useScope } from './scope';

const formatChoices: Choice<ExportFormat>[] = [
  { value: 'xlsx', label: 'Excel (XLSX)', hint: 'To read, sort and share' },
  { value: 'csv', label: 'CSV', hint: 'For any other spreadsheet' },
  { value: 'vcf', label: 'vCard', hint: 'For a phone or Outlook' },
  { value: 'hubspot', label: 'HubSpot', hint: 'Contacts, one row a person' },
  { value: 'salesforce', label: 'Salesforce', hint: 'Leads, one row a person' },
  { value: 'json', label: 'JSON', hint: 'Every detail, for programs' },
  { value: 'bundle', label: 'Bundle', hint: 'To merge into another kiosk' },
];

/** What the other program does that would otherwise spoil the import. */
const advice: Partial<Record<ExportFormat, string>> = {
  vcf: 'Outlook takes only the first contact of a vCard file. To give it several, choose CSV.',
  salesforce: 'In Salesforce, choose UTF-8, which keeps accents and Arabic, and update existing records too.',
};

function describeExport({ count, rows, file, notices }: ExportReceipt) {
  const merged = rows < count ? `, as ${counted(rows, 'person', 'people')}` : '';
  return { headline: `Exported ${counted(count, 'lead')}${merged}`, file, notices: notices.map(describe) };
}

const delimiters = [
  { value: ',', label: 'Commas' },
  { value: ';', label: 'Semicolons (French Excel)' },
] as const;

function PlainCaution(): ReactNode {
  const { data: access = 'plain' } = useMain('sealing.access');
  return access !== 'plain' && <p>An export is not sealed: anyone who has the file can read it.</p>;
}

interface Props {
  /** The people who are ticked in the table, in place of its filter. */
  selection?: Selection;
  onClose: () => void;
}

export function ExportDialog({ selection, onClose }: Props): ReactNode {
  const [format, setFormat] = useState<ExportFormat>('xlsx');
  const [delimiter, setDelimiter] = useState<',' | ';'>(',');
  const [passphrase, setPassphrase] = useState('');
  const scope = useScope(format, selection);
  const options = {
    ...scope.options,
    format,
    ...(format === 'csv' && { delimiter }),
    ...(format === 'bundle' && passphrase !== '' && { passphrase }),
  };

  return (
    <SaveDialog
      title="Export leads"
      text="Tests are left out. Each format remembers what it has exported, once the file is written and read back."
      obstacle={scope.obstacle}
      save={(destination, onProgress) => call('leads.export', { ...options, ...destination }, onProgress)}
      describe={describeExport}
      onClose={onClose}
    >
      <Choices label="Format" choices={formatChoices} value={format} onChange={setFormat} />
      {advice[format] && <p>{advice[format]}</p>}
      {format === 'csv' && (
        <Segmented label="Separator" options={delimiters} value={delimiter} onPress={setDelimiter} />
      )}
      {format === 'bundle' && (
        <PassphraseField
          label="Passphrase (optional). If it is lost, nobody can open the bundle."
          value={passphrase}
          onChange={setPassphrase}
        />
      )}
      {scope.choices}
      {!('passphrase' in options) && <PlainCaution />}
    </SaveDialog>
  );
}

const personFormats = formatChoices.filter(({ value }) => value === 'xlsx' || value === 'json');

export function PersonExportDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const [format, setFormat] = useState<ExportFormat>('xlsx');
  const ticks = useRecordTicks({ ids: [id] });
  const ids = ticks.ticked.map((record) => record.id);
  const unlisted = ticks.list?.unlisted.records ?? 0;
  return (
    <SaveDialog
      title="Export this person's data"
      text="All that Vitrine holds in the ticked leads. Nothing is marked as exported."
      obstacle={ids.length === 0 ? 'No lead is ticked.' : undefined}
      save={(destination, onProgress) =>
        call('leads.export', { format, person: { ids }, ...destination }, onProgress)
      }
      describe={describeExport}
      onClose={onClose}
    >
      <Choices label="Format" choices={personFormats} value={format} onChange={setFormat} />
      {unlisted > 0 && (
        <p>
          The list has no room for {counted(unlisted, 'more lead')}. To export them all, run vitrine export
          --id {id}
        </p>
      )}
      <RecordTicks {...ticks} />
      <PlainCaution />
    </SaveDialog>
  );
}
