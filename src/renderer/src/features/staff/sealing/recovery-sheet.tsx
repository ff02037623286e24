import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { localDay } from '@shared/local-time';
import { groupsOf } from '@shared/sealing/secrets';
import { useSite } from '@/domain/site';
import { QrCode } from '@/ui/qr-code';
import { TypedText } from '@/ui/typed-text';
import styles from './recovery-sheet.module.css';

export function KeyGroups({ recoveryKey }: { recoveryKey: string }): ReactNode {
  return (
    <code className={styles.groups}>
      {groupsOf(recoveryKey).map((group, place) => (
        <span key={place}>{group} </span>
      ))}
    </code>
  );
}

/** Never on the screen. While it is there, it is all that this window prints. */
export function RecoverySheet({ recoveryKey }: { recoveryKey: string }): ReactNode {
  const settings = useSite((view) => view.settings);
  const facts = {
    Company: settings['brand.name'],
    Event: settings['event.name'],
    Unit: settings['device.name'],
    'Made on': localDay(new Date()),
  };
  return createPortal(
    <article data-sheet className={styles.sheet}>
      <h1>Vitrine recovery key</h1>
      <dl>
        {Object.entries(facts)
          .filter(([, fact]) => fact !== '')
          .map(([name, fact]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>
                <TypedText text={fact} />
              </dd>
            </div>
          ))}
      </dl>
      <div className={styles.key}>
        <KeyGroups recoveryKey={recoveryKey} />
        <QrCode text={recoveryKey} label="The recovery key" />
      </div>
      <h2>What it is for</h2>
      <p>
        It unlocks the sealed leads of this unit, of its backups and of any fleet that it creates, without the
        passphrase. It stays the same when the passphrase is changed.
      </p>
      <h2>Where to keep it</h2>
      <p>
        Whoever has this sheet can read those leads. Lock it away, far from the PC and its backups. If both
        this key and the passphrase are lost, nobody can read the leads again.
      </p>
      <h2>How to use it</h2>
      <p>
        When Vitrine asks for the passphrase, type the key instead, or scan the code with the badge scanner.
        Spaces and small letters do not matter, and neither does an O for a 0. To replace a forgotten
        passphrase, open Safekeeping and touch Change the passphrase.
      </p>
    </article>,
    document.body,
  );
}
