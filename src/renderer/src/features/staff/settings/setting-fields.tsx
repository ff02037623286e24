import { getCountries } from 'libphonenumber-js/min';
import { Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import { checkTyped, settingKeys, type SettingKey, type Settings } from '@shared/settings/settings';
import { settingTable, type SettingsCard } from '@shared/settings/table';
import { explain } from '@shared/wording/describe';
import type { Message } from '@shared/wording/message';
import { useSite } from '@/domain/site';
import { createAutosave } from '@/platform/autosave';
import { call } from '@/platform/ipc/call';
import { keepDrafts } from '@/platform/kept-drafts';
import { Button } from '@/ui/button';
import { Checkbox, SelectField, TextField } from '@/ui/field';
import styles from './settings.module.css';

const notSaved = (key: SettingKey, failure: Message) =>
  explain(`${settingTable[key].label} was not saved`, failure);

/** For a choice, which has no draft. */
export async function choose(key: SettingKey, value: Settings[SettingKey]): Promise<void> {
  const saved = await call('settings.set', { [key]: value });
  if (!saved.ok) toast.error(notSaved(key, saved.error));
}

export const typedSettings = createAutosave<Record<SettingKey, string>>({
  // On the way to 600 seconds, a lock of 6 would shut the typist out.
  pauseMs: 'never',
  write(key, text) {
    const checked = checkTyped(key, text);
    if (!checked.ok) return { fault: `${settingTable[key].label} ${checked.error.expected}.` };
    return call('settings.set', { [key]: checked.value });
  },
});

keepDrafts(typedSettings, {
  section: 'Settings',
  // Also what is only half typed, which nothing saves until its box is left.
  describe: (key, { value, state, fault, failure }) => ({
    label: settingTable[key].label,
    text: value,
    problem: state === 'refused' ? (failure ? notSaved(key, failure) : fault) : undefined,
  }),
  restore: (key, text) => (key in settingTable ? text : undefined),
});

/** Saved by its button, by Enter, or by leaving it. */
export function TypedSetting({ setting, hint }: { setting: SettingKey; hint?: string }): ReactNode {
  const stored = useSite(({ settings }) => settings[setting]);
  const draft = typedSettings.useDrafts((drafts) =>
    drafts[setting]?.state === 'saved' ? undefined : drafts[setting],
  );
  const [wasEdited, setEdited] = useState(false);
  const error = draft?.failure ? notSaved(setting, draft.failure) : draft?.fault;

  return (
    <form
      className={styles.typed}
      onSubmit={(event) => {
        event.preventDefault();
        void typedSettings.finish(setting);
      }}
    >
      <TextField
        label={settingTable[setting].label}
        inputMode={typeof stored === 'number' ? 'numeric' : 'text'}
        enterKeyHint="done"
        value={draft?.value ?? String(stored)}
        error={draft?.state === 'refused' ? error : undefined}
        onChange={({ target }) => {
          setEdited(true);
          typedSettings.type({ [setting]: target.value });
        }}
        onBlur={() => void typedSettings.finish(setting)}
      />
      <div role="status" className={styles.state}>
        {draft && <Button type="submit">Save</Button>}
        {!draft && wasEdited && (
          <>
            <Check /> Saved
          </>
        )}
      </div>
      <p className={styles.hint}>{hint}</p>
    </form>
  );
}

type Options = [value: string, name: string][];

const countryNames = new Intl.DisplayNames('en', { type: 'region' });

const optionsOf: Partial<Record<SettingKey, Options>> = {
  'leads.phoneRegion': getCountries()
    .map((code): Options[number] => [code, countryNames.of(code) ?? code])
    .sort(([, a], [, b]) => a.localeCompare(b, 'en')),
  'kiosk.keyboard': [
    ['qwerty', 'QWERTY'],
    ['azerty', 'AZERTY'],
    ['arabic', 'Arabic'],
  ],
};

/** A tick box, a list or a field, as the setting's value asks. */
function Setting({ setting }: { setting: SettingKey }): ReactNode {
  const stored = useSite(({ settings }) => settings[setting]);
  const { label, shown } = settingTable[setting];
  const options = optionsOf[setting];

  if (typeof stored === 'boolean') {
    return (
      <Checkbox
        label={shown?.text ?? label}
        checked={stored}
        onChange={({ target }) => void choose(setting, target.checked)}
      />
    );
  }
  if (!options) return <TypedSetting setting={setting} hint={shown?.text} />;
  return (
    <>
      <SelectField label={label} value={stored} onChange={({ target }) => void choose(setting, target.value)}>
        {!options.some(([value]) => value === stored) && <option>{stored}</option>}
        {options.map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </SelectField>
      {shown?.text && <p className={styles.hint}>{shown.text}</p>}
    </>
  );
}

/** Those that the table of settings puts on this card. */
export function SettingsOf({ card }: { card: SettingsCard }): ReactNode {
  const rowOf = (key: SettingKey) => settingTable[key].shown?.row ?? 0;
  return settingKeys
    .filter((key) => settingTable[key].shown?.card === card)
    .sort((a, b) => rowOf(a) - rowOf(b))
    .map((key) => <Setting key={key} setting={key} />);
}
