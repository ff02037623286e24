import { describe } from '@shared/wording/describe';
import { call } from '@/platform/ipc/call';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import {
  isWrongPassphrase,
  listEncoding,
  needsPassphrase,
  type ImportSummary,
  type ListEncoding,
} from '@shared/desk/importing';
import type { Answer, Input } from '@shared/ipc/table';
import { JobProgress } from '@/ui/job-progress';
import { useJob } from '@/platform/ipc/job';
import { Button } from '@/ui/button';
import { SelectField } from '@/ui/field';
import { Notice } from '@/ui/notice';
import { PassphraseField } from '@/ui/passphrase-field';
import { Card, Figures } from '@/ui/screen';
import styles from './import.module.css';
import { Preview, type ColumnChoices } from './preview';
import { Listing, Matches, SheetChanges } from './reports';

function PassphraseForm({ onEnter }: { onEnter: (passphrase: string) => void }): ReactNode {
  const [passphrase, setPassphrase] = useState('');
  return (
    <form
      className={styles.unlock}
      onSubmit={(event) => {
        event.preventDefault();
        onEnter(passphrase);
      }}
    >
      <PassphraseField label="Passphrase" value={passphrase} onChange={setPassphrase} />
      <Button type="submit" disabled={passphrase === ''}>
        Open
      </Button>
    </form>
  );
}

const outcomeNames = { added: 'Added', updated: 'Updated', skipped: 'Skipped' };

/** The button that was tapped may have been far down a long preview. */
function bringIntoView(outcome: HTMLElement | null): void {
  outcome?.scrollIntoView({ block: 'center' });
}

function Summary({ summary }: { summary: ImportSummary }): ReactNode {
  const { added, updated, skipped, erased, remarks, moreRemarks, notices, match, sheet } = summary;
  const hasChanged = added + updated + erased > 0;
  return (
    <>
      <div ref={bringIntoView}>
        <Notice kind={hasChanged ? 'success' : 'info'} points={notices.map(describe)}>
          {hasChanged ? 'The file was imported.' : 'The file was read, and changed nothing.'}
        </Notice>
      </div>
      {notices.some(({ code }) => code === 'encoding-assumed') && (
        <p>If letters look wrong, import the file again in another encoding. That mends these leads.</p>
      )}
      {match ? (
        <Matches report={match} isDone />
      ) : (
        <Figures figures={{ Added: added, Updated: updated, Skipped: skipped, Erased: erased }} />
      )}
      {sheet && <SheetChanges report={sheet} />}
      <Listing
        label="Remarks"
        headings={['Where', 'Outcome', 'Why']}
        rows={remarks.map(({ where, outcome, reason }) => [
          describe(where),
          outcomeNames[outcome],
          describe(reason),
        ])}
        total={remarks.length + moreRemarks}
      />
    </>
  );
}

const encodingNames: Record<ListEncoding, string> = {
  'utf-8': 'Unicode',
  'windows-1252': 'Western',
  macintosh: 'Western, from a Mac',
  'windows-1256': 'Arabic',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
};

/** One chosen file, from its preview to its result. */
export function FileCard({ token, name }: { token: string; name: string }): ReactNode {
  const [file, setFile] = useState<Input<'desk.previewImport'>>({ token });
  const [choices, setChoices] = useState<ColumnChoices>({});
  const reading = useJob();
  const importing = useJob<Answer<'desk.import'>>();
  // The last preview stays while another choice of columns is being read.
  const [preview, setPreview] = useState<Answer<'desk.previewImport'>>();
  const imported = importing.outcome;

  // A job and not a query: reading a file is too slow to repeat at each change to the leads.
  const lastRead = useRef<typeof file>(undefined);
  const read = useEffectEvent(() => {
    if (reading.isBusy || lastRead.current === file) return;
    lastRead.current = file;
    reading.run(async (onProgress) => setPreview(await call('desk.previewImport', file, onProgress)));
  });
  useEffect(() => read(), [file, reading.isBusy]);

  const list = preview?.ok && preview.value.kind === 'list' ? preview.value : undefined;
  const assumed = list?.notices?.find(({ code }) => code === 'encoding-assumed');
  const encoding = file.encoding ?? list?.encoding;

  function reopen(how: Omit<typeof file, 'token'>): void {
    setPreview(undefined);
    setFile({ ...file, ...how });
  }

  /** Whom a list matches depends on its columns. */
  function choose(chosen: ColumnChoices): void {
    setChoices(chosen);
    setFile({ ...file, mapping: list?.mapping.map((guess, place) => chosen[place] ?? guess) });
  }

  function stage(): ReactNode {
    if (!preview) return <JobProgress label="Reading the file" progress={reading.progress} />;
    if (imported?.ok) return <Summary summary={imported.value} />;
    if (!preview.ok) {
      const isAsking = needsPassphrase(preview.error) && !isWrongPassphrase(preview.error);
      return (
        <>
          <Notice kind={isAsking && !file.passphrase ? 'info' : 'failure'}>{describe(preview.error)}</Notice>
          {needsPassphrase(preview.error) && (
            <PassphraseForm onEnter={(passphrase) => reopen({ passphrase })} />
          )}
        </>
      );
    }
    return (
      <>
        <Preview
          preview={preview.value}
          choices={choices}
          onChoose={choose}
          isBusy={importing.isBusy}
          onImport={(how) =>
            importing.run((onProgress) => call('desk.import', { ...file, ...how }, onProgress))
          }
        />
        {importing.isBusy && <JobProgress label="Importing" progress={importing.progress} />}
        {imported && <Notice kind="failure">{describe(imported.error)}</Notice>}
      </>
    );
  }

  return (
    <Card title={<bdi>{name}</bdi>}>
      {encoding && !imported?.ok && (
        <div className={styles.encoding}>
          <SelectField
            label="Encoding"
            value={encoding}
            disabled={importing.isBusy}
            onChange={({ target }) => reopen({ encoding: listEncoding.parse(target.value) })}
          >
            {listEncoding.options.map((option) => (
              <option key={option} value={option}>
                {encodingNames[option]} ({option})
              </option>
            ))}
          </SelectField>
          <p>
            {assumed && `${describe(assumed)} `}
            If letters look wrong, choose another encoding.
          </p>
        </div>
      )}
      {stage()}
    </Card>
  );
}
