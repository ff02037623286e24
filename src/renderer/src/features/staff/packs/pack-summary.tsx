import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Keepable, PackCounts, PackSummary } from '@shared/ipc/packs';
import { describe, worded, type Worded } from '@shared/wording/describe';
import { localMoment } from '@/platform/language/local-moment';
import { Checkbox } from '@/ui/field';
import { Notice } from '@/ui/notice';
import { Figures, TableHead, tableClass } from '@/ui/screen';
import styles from './packs.module.css';

function Holdings({
  pages,
  edits,
  translations,
  hidden,
  pictures,
  pdfs,
  videos,
  tours,
  claims,
}: PackCounts): ReactNode {
  return (
    <div className={styles.holdings}>
      <Figures
        figures={{
          ...(pages > 0 && { 'Own pages': pages }),
          Edits: edits,
          Translations: translations,
          'Hidden parts': hidden,
          Pictures: pictures,
          PDFs: pdfs,
          ...(videos > 0 && { Videos: videos }),
          Tours: tours,
          ...(claims > 0 && { 'Claims kept': claims }),
        }}
      />
    </div>
  );
}

function SettingChanges({ settings }: Pick<Worded<PackSummary>, 'settings'>): ReactNode {
  if (settings.length === 0) return <p>No setting changes.</p>;
  return (
    <table aria-label="Settings that change" className={clsx(tableClass, styles.changes)}>
      <TableHead headings={['Setting', 'Now', 'With this pack']} />
      <tbody>
        {settings.map(({ label, from, to }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>
              <bdi>{from}</bdi>
            </td>
            <td>
              <bdi>{to}</bdi>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const staying = "Leads, their tours, PINs and this kiosk's name stay.";

function Consequences({ summary, losses }: { summary: PackSummary; losses: string[] }): ReactNode {
  if (summary.isInPlace)
    return (
      <Notice kind="success">
        <strong>This pack is in place already.</strong>
        Applying it again changes nothing. It only puts back any of its files that is missing or damaged.
      </Notice>
    );
  if (losses.length > 0)
    return (
      <>
        <Notice kind="warning" points={losses}>
          <strong>This kiosk will lose work that the pack does not have.</strong>
        </Notice>
        <p>Undo brings it back, until another pack is applied. {staying}</p>
      </>
    );
  const hasEdits = describe({ code: 'pack-counts', ...summary.replaces }) !== '';
  return (
    <Notice kind="info">
      {hasEdits
        ? 'No page, text or tour that was made on this kiosk will be lost.'
        : 'This kiosk has no edits to lose.'}{' '}
      {staying}
    </Notice>
  );
}

const keepLabels: Record<Keepable, string> = {
  timers: 'Keep this kiosk’s timers',
  tours: 'Keep this kiosk’s tours and decks, and add the pack’s others',
};

interface Props {
  summary: PackSummary;
  keep: Keepable[];
  isLocked: boolean;
  onKeep: (keep: Keepable[]) => void;
}

/** What a pack holds, and what it would do here. What is ticked to be kept leaves the lists. */
export function Summary({ summary, keep, isLocked, onKeep }: Props): ReactNode {
  const { name, brandName, savedAt, holds, settings, notices, losses, canKeep, older } = worded(summary);
  const goes = ({ keptWith }: { keptWith?: Keepable }) => !keptWith || !keep.includes(keptWith);
  return (
    <>
      <p>
        <bdi className={styles.name}>{name}</bdi> Saved on {localMoment(savedAt)}
        {!name.includes(brandName) && (
          <>
            , for <bdi>{brandName}</bdi>
          </>
        )}
      </p>
      <Holdings {...holds} />
      {older && <Notice kind="warning">{older}</Notice>}
      {notices.map((notice) => (
        <Notice key={notice} kind="warning">
          {notice}
        </Notice>
      ))}
      {canKeep.length > 0 && (
        <div role="group" aria-label="What to keep" className={styles.keep}>
          {canKeep.map((choice) => (
            <Checkbox
              key={choice}
              label={keepLabels[choice]}
              checked={keep.includes(choice)}
              disabled={isLocked}
              onChange={({ target }) =>
                onKeep(target.checked ? [...keep, choice] : keep.filter((each) => each !== choice))
              }
            />
          ))}
        </div>
      )}
      <Consequences summary={summary} losses={losses.filter(goes).map(({ text }) => text)} />
      <SettingChanges settings={settings.filter(goes)} />
    </>
  );
}
