import type { ComponentProps, ReactNode } from 'react';
import { checkTyped, type SettingKey } from '@shared/settings/settings';
import { settingTable } from '@shared/settings/table';
import { explain } from '@shared/wording/describe';
import { useSite } from '@/domain/site';
import { createAutosave } from '@/platform/autosave';
import { call } from '@/platform/ipc/call';
import { keepDrafts } from '@/platform/kept-drafts';
import { TextField } from '@/ui/field';

export const autosave = createAutosave<Record<SettingKey, string>>({
  write(key, text) {
    const checked = checkTyped(key, text);
    if (!checked.ok) return { fault: `This ${checked.error.expected}.` };
    return call('settings.set', { [key]: checked.value });
  },
});

keepDrafts(autosave, {
  section: 'Brand',
  describe(key, { value, fault, failure }) {
    const problem = fault ?? (failure && explain('It was not saved', failure));
    return problem ? { label: settingTable[key].label, text: value, problem } : undefined;
  },
  restore: (key, text) => (key in settingTable ? text : undefined),
});

interface Props extends Partial<ComponentProps<typeof TextField>> {
  setting: SettingKey;
  /** Stands for the stored value. */
  shown?: string;
}

export function SettingField({ setting, shown, ...field }: Props): ReactNode {
  const stored = useSite(({ settings }) => String(settings[setting]));
  const draft = autosave.useDrafts((drafts) => drafts[setting]);
  return (
    <TextField
      label={settingTable[setting].label}
      value={draft?.value ?? shown ?? stored}
      error={draft?.fault}
      onChange={({ target }) => autosave.type({ [setting]: target.value })}
      onBlur={() => void autosave.save()}
      {...field}
    />
  );
}
