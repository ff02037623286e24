// The three ways to a fleet file: a new fleet, a new login after a theft, and another copy.

import { useState, type ReactNode } from 'react';
import { adminLogin, databaseAddress } from '@shared/ipc/sync';
import { ok } from '@shared/result';
import { describe, type Message } from '@shared/wording/describe';
import { SaveDialog } from '@/domain/save-dialog';
import { call } from '@/platform/ipc/call';
import { TextField } from '@/ui/field';
import styles from './stand.module.css';

interface Closable {
  onClose: () => void;
}

interface Login {
  user: string;
  password: string;
}

interface Saved {
  file?: string;
  warnings?: Message[];
}

const noLogin: Login = { user: '', password: '' };
const loginLacking = 'Enter the name and the password of the server’s admin.';

const guardIt =
  'Whoever has this file can add leads to the fleet and erase them, though not read one. Keep it as you would a key.';

const savedAs =
  (headline: string) =>
  ({ file, warnings = [] }: Saved) => ({
    // With no file, the renewal was cut short, and its warning says how far it came.
    headline: file ? headline : 'The lost unit may not be shut out yet.',
    file,
    notices: [...warnings.map((warning) => describe(warning)), guardIt],
    isPartial: warnings.length > 0,
  });

function LoginFields({ login, onChange }: { login: Login; onChange: (login: Login) => void }): ReactNode {
  return (
    <div className={styles.login}>
      <TextField
        label="Admin’s name"
        autoCapitalize="none"
        maxLength={adminLogin.shape.user.maxLength ?? undefined}
        value={login.user}
        onChange={({ target }) => onChange({ ...login, user: target.value })}
      />
      <TextField
        label="Admin’s password"
        type="password"
        autoCapitalize="none"
        maxLength={adminLogin.shape.password.maxLength ?? undefined}
        value={login.password}
        onChange={({ target }) => onChange({ ...login, password: target.value })}
      />
      <p>Vitrine uses this login once, to make one for the fleet, and does not keep it.</p>
    </div>
  );
}

export function CreateDialog({ onClose }: Closable): ReactNode {
  const [address, setAddress] = useState('');
  const [login, setLogin] = useState(noLogin);
  const [isCreated, setCreated] = useState(false);
  const lacking =
    address.trim() === ''
      ? 'Enter the database’s address.'
      : !adminLogin.safeParse(login).success && loginLacking;
  return (
    <SaveDialog
      holdsWork
      title="Create a fleet"
      text="Vitrine sets the database up on your CouchDB server, and saves the fleet file that other units join with."
      obstacle={(!isCreated && lacking) || undefined}
      save={async (destination) => {
        // Creating it again would shut out the file that was just saved.
        if (isCreated) return call('sync.saveFile', destination);
        const created = await call('sync.create', { ...destination, address, ...login });
        setCreated(created.ok);
        if (created.ok) setLogin(noLogin);
        return created;
      }}
      describe={savedAs('The fleet is ready. Join the other units with this file.')}
      onClose={onClose}
    >
      {!isCreated && (
        <>
          <TextField
            label="Database address"
            dir="ltr"
            inputMode="url"
            autoCapitalize="none"
            placeholder="https://couch.example:6984/show"
            maxLength={databaseAddress.maxLength ?? undefined}
            value={address}
            onChange={({ target }) => setAddress(target.value)}
          />
          <LoginFields login={login} onChange={setLogin} />
        </>
      )}
    </SaveDialog>
  );
}

export function RenewDialog({ onClose }: Closable): ReactNode {
  const [login, setLogin] = useState(noLogin);
  const [isRenewed, setRenewed] = useState(false);
  return (
    <SaveDialog<Saved>
      holdsWork
      title="Shut a lost unit out"
      text="The old fleet file stops working at once, on every other unit. Join those that you still have with the new one. They keep their leads."
      obstacle={isRenewed || adminLogin.safeParse(login).success ? undefined : loginLacking}
      save={async (destination) => {
        if (isRenewed) return call('sync.saveFile', destination);
        const renewed = await call('sync.renew', { ...destination, ...login });
        setRenewed(renewed.ok);
        if (renewed.ok) setLogin(noLogin);
        return !renewed.ok && renewed.error.code === 'fleet-unfinished'
          ? ok({ warnings: [renewed.error] })
          : renewed;
      }}
      describe={savedAs('The old login is gone. Join your other units with this file.')}
      onClose={onClose}
    >
      {!isRenewed && <LoginFields login={login} onChange={setLogin} />}
    </SaveDialog>
  );
}

export function SaveFileDialog({ onClose }: Closable): ReactNode {
  return (
    <SaveDialog
      title="Save the fleet file"
      text="Another unit joins with it."
      save={(destination) => call('sync.saveFile', destination)}
      describe={savedAs('Saved the fleet file')}
      onClose={onClose}
    />
  );
}
