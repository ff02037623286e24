import type { ReactNode } from 'react';
import type { SealingStatus } from '@shared/desk/sealing';
import { describe } from '@shared/wording/describe';
import { localMoment } from '@/platform/language/local-moment';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import styles from './sealing.module.css';
import { Step } from './step';

const facts = {
  Sealed:
    'Leads, pictures of cards and tours built for a lead, here, in the automatic backups and on the mirror.',
  'Still readable': 'Ids, times and counts, your settings, content and other tours, and whatever you export.',
  'Not wiped':
    'Disk space that held leads before the sealing. A recovery tool may find them there, unless the disk is encrypted.',
};

const lineOf = ({ at, summary, file }: SealingStatus['plainCopies'][number]) =>
  `${localMoment(at)}: ${[summary, file].filter(Boolean).join(', ')}`;

export function WhatIsSealed({ status, onClose }: { status: SealingStatus; onClose: () => void }): ReactNode {
  const { isFinished, unsealed, plainCopies } = status;
  return (
    <Step
      title={isFinished ? 'The leads are sealed' : 'The leads are partly sealed'}
      text="Vitrine starts, takes leads and backs up without the passphrase. Only reading them needs it."
      buttons={<Button type="submit">Done</Button>}
      onSubmit={onClose}
      onClose={onClose}
    >
      {unsealed.length > 0 && (
        <Notice kind="warning" points={unsealed.map(describe)}>
          <strong>Still to do</strong>
        </Notice>
      )}
      <dl tabIndex={0} className={styles.facts}>
        {Object.entries(facts).map(([name, fact]) => (
          <div key={name}>
            <dt>{name === 'Sealed' && !isFinished ? 'Sealed, but for the above' : name}</dt>
            <dd>{fact}</dd>
          </div>
        ))}
      </dl>
      {plainCopies.length > 0 && (
        <Notice kind="warning" points={plainCopies.map(lineOf)}>
          <strong>Sealing cannot reach what was saved before. Delete these, or keep them safe.</strong>
        </Notice>
      )}
    </Step>
  );
}
