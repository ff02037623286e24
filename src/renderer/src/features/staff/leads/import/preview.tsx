import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import { columnUses, type ColumnMapping, type ColumnUse, type ImportPreview } from '@shared/desk/importing';
import { fieldLabels } from '@shared/leads/fields';
import { describe } from '@shared/wording/describe';
import { counted } from '@shared/wording/words';
import { Button } from '@/ui/button';
import { selectClass } from '@/ui/field';
import { Notice } from '@/ui/notice';
import { Actions, TableHead, tableClass } from '@/ui/screen';
import { Choices } from '@/ui/toggles';
import { TypedText } from '@/ui/typed-text';
import styles from './import.module.css';
import { lacksEveryBadge, obstacleTo } from './advice';
import { Matches, SheetChanges } from './reports';

const columnUseNames: Record<ColumnUse, string> = {
  ...fieldLabels,
  fullName: 'Full name',
  middleName: 'Middle name',
  secondLastName: 'Second last name',
  extra: 'Keep as an extra',
  ignore: 'Leave out',
};

/** The admin's own, by column. They outlast a change of encoding. */
export type ColumnChoices = Record<number, ColumnUse>;

interface Props<Shown = ImportPreview> {
  preview: Shown;
  choices: ColumnChoices;
  onChoose: (choices: ColumnChoices) => void;
  isBusy: boolean;
  onImport: (how?: { mapping: ColumnMapping; matchOnly: boolean }) => void;
}

type ListProps = Props<Extract<ImportPreview, { kind: 'list' }>>;

function Columns({
  preview,
  mapping,
  choices,
  onChoose,
  isBusy,
}: ListProps & { mapping: ColumnMapping }): ReactNode {
  return (
    <table aria-label="Columns" className={clsx(tableClass, styles.columns)}>
      <TableHead headings={['Column', 'Take as', 'First values']} />
      <tbody>
        {preview.columns.map(({ heading, samples }, place) => {
          const name = heading || `Column ${place + 1}`;
          return (
            <tr key={place} data-use={mapping[place]}>
              <th scope="row">
                <TypedText text={name} />
              </th>
              <td>
                <select
                  aria-label={`Take ${name} as`}
                  className={selectClass}
                  disabled={isBusy}
                  value={mapping[place]}
                  onChange={({ target }) => onChoose({ ...choices, [place]: target.value as ColumnUse })}
                >
                  {columnUses.map((use) => (
                    <option key={use} value={use}>
                      {columnUseNames[use]}
                    </option>
                  ))}
                </select>
              </td>
              <td className={styles.samples}>
                {samples.map((sample, turn) => (
                  <span key={turn}>
                    <TypedText text={sample} />
                  </span>
                ))}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

const ways = [
  {
    value: 'match',
    label: 'Match only',
    hint: 'Fills in what is blank for the people you met, by badge ID or e-mail. Adds nobody.',
  },
  { value: 'add', label: 'Add everyone', hint: 'Makes a lead of each row, whether you met them or not.' },
] as const;

function ListPreview(props: ListProps): ReactNode {
  const { preview, choices, isBusy, onImport } = props;
  const { match, sheet } = preview;
  const [way, setWay] = useState<'match' | 'add'>(preview.holdsScannedIds ? 'match' : 'add');
  const mapping = preview.mapping.map((guess, place) => choices[place] ?? guess);
  const matchOnly = way === 'match' && !sheet;
  const obstacle = obstacleTo(mapping, matchOnly, match);
  const isAllHere = sheet?.otherRows === 0;
  // What was assumed of the encoding stands beside the field that changes it.
  const notes = (preview.notices ?? []).filter(({ code }) => code !== 'encoding-assumed').map(describe);

  function action(): string {
    if (matchOnly) return match ? `Complete ${counted(match.completed, 'person', 'people')}` : 'Match';
    return isAllHere && sheet.changes > 0
      ? `Take ${counted(sheet.changes, 'change')}`
      : `Import ${counted(preview.rows, 'row')}`;
  }

  return (
    <>
      {sheet ? (
        <p>
          Vitrine's own sheet, with {counted(preview.rows, 'row')}. Owners, ratings, notes and next steps come
          back from it{sheet.changes === 0 && ', but it has no change to take'}.
          {!isAllHere && ` ${counted(sheet.otherRows, 'row is', 'rows are')} of no lead that is here.`}
        </p>
      ) : (
        <p>A list of {counted(preview.rows, 'row')}. Check what each column is taken as.</p>
      )}
      {preview.doubt && <Notice kind="warning">{describe(preview.doubt)}</Notice>}
      {notes.map((note) => (
        <Notice key={note} kind="info">
          {note}
        </Notice>
      ))}
      {!isAllHere && <Columns {...props} mapping={mapping} />}
      {(match ?? matchOnly) && (
        <Choices label="What to do with the list" choices={ways} value={way} onChange={setWay} />
      )}
      {!matchOnly && lacksEveryBadge(mapping, match) && (
        <Notice kind="warning">
          This list matches none of the badges that you scanned. Check that it is for your event.
        </Notice>
      )}
      <Actions>
        <Button disabled={isBusy || obstacle !== undefined} onClick={() => onImport({ mapping, matchOnly })}>
          {action()}
        </Button>
        {obstacle && <p role="status">{obstacle}</p>}
      </Actions>
      {sheet && <SheetChanges report={sheet} />}
      {matchOnly && match && <Matches report={match} isDone={false} />}
    </>
  );
}

export function Preview(props: Props): ReactNode {
  const { preview, isBusy, onImport } = props;
  if (preview.kind === 'list') return <ListPreview {...props} preview={preview} />;
  return (
    <>
      <p>
        {counted(preview.leads, 'lead')} from Vitrine, to be merged with those here.
        {preview.erasures > 0 &&
          ` It also records ${counted(preview.erasures, 'erasure')}: what was erased there is erased here too.`}
      </p>
      {preview.notices?.map((notice) => (
        <Notice key={notice.code} kind={notice.code === 'stored-in-plain' ? 'warning' : 'info'}>
          {describe(notice)}
        </Notice>
      ))}
      <Actions>
        <Button disabled={isBusy} onClick={() => onImport()}>
          Merge {counted(preview.leads, 'lead')}
        </Button>
      </Actions>
    </>
  );
}
