import { useState, type ReactNode } from 'react';
import { checkPassphrase, normalised, passphraseLength } from '@shared/sealing/secrets';
import { describe } from '@shared/wording/describe';
import { TextField } from '@/ui/field';
import { PassphraseField } from '@/ui/passphrase-field';

interface NewPassphrase {
  fields: ReactNode;
  /** The passphrase if it will do. Otherwise the fields say why not. */
  take: () => string | undefined;
}

/** It is typed twice, or once in plain sight. */
export function useNewPassphrase({ autoFocus }: { autoFocus?: boolean } = {}): NewPassphrase {
  const [typed, setTyped] = useState('');
  const [again, setAgain] = useState('');
  const [isShown, setShown] = useState(false);
  const [isJudged, setJudged] = useState(false);

  const checked = checkPassphrase(typed);
  const differs = checked.ok && !isShown && normalised(again) !== checked.value;

  const fields = (
    <>
      <PassphraseField
        autoFocus={autoFocus}
        label={`New passphrase (${passphraseLength.min} characters or more)`}
        enterKeyHint={isShown ? 'done' : 'next'}
        error={isJudged && !checked.ok ? describe(checked.error) : undefined}
        value={typed}
        onChange={(value) => {
          setTyped(value);
          setJudged(false);
        }}
        onShown={setShown}
      />
      {!isShown && (
        <TextField
          label="Type it again"
          type="password"
          enterKeyHint="done"
          maxLength={passphraseLength.max}
          error={isJudged && differs ? 'The two differ. Type it again, or touch Show.' : undefined}
          value={again}
          onChange={({ target }) => {
            setAgain(target.value);
            setJudged(false);
          }}
        />
      )}
    </>
  );

  return {
    fields,
    take() {
      setJudged(true);
      return checked.ok && !differs ? checked.value : undefined;
    },
  };
}
