import { describeAdjustment } from '@shared/brand/shades';
import { describeProblem, writeFailureText } from '@shared/data-problems';
import { settingKeys, settings, type SettingKey, type Settings } from '@shared/settings';
import { addLogoFile } from '../content/logo-file';
import { SettingsStore } from '../settings/settings-store';
import { parseJson } from '../storage/stored-text';
import {
  CommandError,
  refuseExtra,
  UsageError,
  type Command,
  type CommandContext,
  type Job,
} from './command';

function knownKey(word: string): SettingKey {
  const key = settingKeys.find((candidate) => candidate === word);
  if (!key)
    throw new UsageError(`There is no setting "${word}". The settings are ${settingKeys.join(', ')}.`);
  return key;
}

function validValue(key: SettingKey, word: string): Settings[SettingKey] {
  const schema = settings.shape[key];
  const isText = schema.type !== 'number' && schema.type !== 'boolean';
  const value = schema.safeParse(isText ? word : parseJson(word.toLowerCase()));
  if (!value.success) throw new UsageError(`${key} ${value.error.issues[0]?.message ?? 'is not valid'}.`);
  return value.data;
}

function get(key?: SettingKey): Job {
  return async ({ folder, terminal }) => {
    const { values, problems } = await SettingsStore.open(folder);
    for (const problem of problems) terminal.warn(`Warning: ${describeProblem(problem)}`);
    terminal.print(key ? String(values[key]) : JSON.stringify(values, null, 2));
  };
}

async function save(
  key: SettingKey,
  value: Settings[SettingKey],
  { folder, terminal }: CommandContext,
): Promise<void> {
  const store = await SettingsStore.open(folder);
  for (const problem of store.problems) terminal.warn(`Warning: ${describeProblem(problem)}`);
  const saved = await store.set(key, value);
  if (!saved.ok) throw new CommandError(`Could not save ${key}: ${writeFailureText[saved.error]}.`);
  terminal.print(`${key} = ${String(store.values[key])}`);
  const adjustment = key === 'brand.color' && describeAdjustment(store.values[key]);
  if (adjustment) terminal.print(adjustment);
}

function set(key: SettingKey, value: Settings[SettingKey]): Job {
  return async (context) => {
    await context.claimFolder();
    await save(key, value, context);
  };
}

function setLogo(file: string): Job {
  return async (context) => {
    await context.claimFolder();
    const logo = await addLogoFile(context.folder, file);
    if (!logo.ok) throw new CommandError(`Could not use ${file}. ${logo.error}`);
    await save('brand.logo', logo.value, context);
  };
}

export const configCommand: Command = {
  help: `vitrine config get [KEY]
    Print one setting, or all of them as JSON.
vitrine config set KEY VALUE
    Change a setting. Close Vitrine first.
vitrine config set brand.logo FILE
    Use a PNG, JPEG or WebP picture as the logo. '' removes it.`,
  flags: [],

  parse([action, name, ...rest]) {
    if (action === 'get') {
      refuseExtra(rest);
      return get(name === undefined ? undefined : knownKey(name));
    }
    const [word, ...extra] = rest;
    if (action !== 'set' || name === undefined || word === undefined) {
      throw new UsageError('Use "config get [KEY]" or "config set KEY VALUE".');
    }
    refuseExtra(extra);
    const key = knownKey(name);
    if (key === 'brand.logo' && word !== '') return setLogo(word);
    return set(key, validValue(key, word));
  },
};
