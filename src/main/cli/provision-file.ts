import { hostname } from 'node:os';
import { z } from 'zod';
import { pin, pinLength } from '@shared/pin';
import { bootKey } from '@shared/settings/machine';
import { checkSetting, settingKeys, type Settings } from '@shared/settings/settings';
import { decodeText, isNewerThan, isTooDeep, maxDepth } from '../storage/stored-text';

/** V8 gives a position, or else the text around it. That is not passed on, since it may hold a PIN. */
function placeOf(message: string, text: string): number {
  const position = /at position (\d+)/.exec(message)?.[1];
  if (position) return Number(position);
  const [, token, isCut, around] = /^Unexpected token '(.+?)', (\.{3})?"(.*)"/s.exec(message) ?? [];
  if (!token || !around) return text.trimEnd().length;
  return text.indexOf(around) + (isCut ? 10 : around.indexOf(token));
}

/** For an error that `JSON.parse` threw on `text`. */
function describeSyntaxError(error: unknown, text: string): string {
  const line = text
    .slice(0, placeOf(String(error).replace('SyntaxError: ', ''), text))
    .split(/\r\n?|\n/).length;
  return `It is not valid JSON, at line ${line}. Check the commas, put text and PINs in "straight quotes", and write / in paths.`;
}

/** `JSON.parse` keeps the last of each, and says nothing. */
function repeatedKeys(text: string, among: string[]): string[] {
  const keys = [...text.matchAll(/"((?:[^"\\]|\\.)*)"(\s*:)?/g)].flatMap(([, key = '', colon]) =>
    colon ? [key] : [],
  );
  return among.filter((key) => keys.indexOf(key) !== keys.lastIndexOf(key));
}

const formatVersion = 1;

export interface SealingEntry {
  passphraseFile: string;
  recoveryKeyFolder: string;
}

/** What a provisioning file asks for. What it leaves out stays as it is. */
export interface ProvisionFile {
  pin?: string;
  presenterPin?: string;
  contentPack?: string;
  logo?: string;
  startAtBoot?: boolean;
  sealing?: SealingEntry;
  fleet?: string;
  settings: Partial<Settings>;
}

const table = z.record(z.string(), z.unknown(), 'must be a list of keys and values, in { }');
const path = z.string("must be a file's path, in quotes").min(1, "must be a file's path");
const digits = z
  .string('must be in quotes, which keep a leading zero')
  .refine((typed) => pin.safeParse(typed).success, `must be ${pinLength.min} to ${pinLength.max} digits`)
  .pipe(pin);

const ofSealing = 'must be { "passphraseFile": …, "recoveryKeyFolder": … }, each a path in quotes';
const sealingPath = z.string(ofSealing).min(1, ofSealing);
const sealing = z.strictObject({ passphraseFile: sealingPath, recoveryKeyFolder: sealingPath }, ofSealing);

const topKeys = ['formatVersion', 'pin', 'presenterPin', 'contentPack', 'sealing', 'fleet', 'settings'];
const innerKeys = [...settingKeys, bootKey];

const ending = (key: string) => key.replace(/.*\.|[^a-z]/gi, '').toLowerCase();

function unknownKeys(given: object, known: string[]): string[] {
  return Object.keys(given)
    .filter((key) => !known.includes(key))
    .map((key) => {
      const likely = [
        ...topKeys.filter((each) => ending(each) === ending(key)).map((each) => `"${each}", at the top`),
        ...innerKeys.filter((each) => ending(each) === ending(key)).map((each) => `"${each}", in "settings"`),
      ];
      const hint = likely.length === 1 ? ` Did you mean ${likely.join()}?` : '';
      return `${JSON.stringify(key.slice(0, 60))} is not a key that belongs there.${hint}`;
    });
}

function readValues(top: Record<string, unknown>, faults: string[]): ProvisionFile {
  function read<Value>(key: string, value: unknown, schema: z.ZodType<Value>): Value | undefined {
    const { data, error } = schema.optional().safeParse(value);
    if (error) faults.push(`${key} ${error.issues[0]?.message ?? 'is not valid'}.`);
    return data;
  }

  if (top.formatVersion !== formatVersion) faults.push(`formatVersion must be ${formatVersion}.`);
  if (top.sealing && top.fleet)
    faults.push("Give sealing or fleet, not both: a unit that joins takes the fleet's key.");
  const given = read('settings', top.settings, table) ?? {};
  faults.push(...unknownKeys(top, topKeys), ...unknownKeys(given, innerKeys));

  // As with `config set`, the logo is a file, or '' for none.
  const { 'brand.logo': logo, 'device.name': device } = given;
  const values = { ...given, 'brand.logo': logo === '' ? logo : undefined } as Record<string, unknown>;
  if (typeof device === 'string') {
    const name = device.replace(/\{hostname\}/gi, hostname);
    if (/\{\w+\}/.test(name)) faults.push('device.name knows only the placeholder {hostname}.');
    values['device.name'] = name;
  }

  const settings: Partial<Settings> = {};
  for (const key of settingKeys.filter((each) => values[each] !== undefined)) {
    const checked = checkSetting(key, values[key]);
    if (checked.ok) Object.assign(settings, { [key]: checked.value });
    else faults.push(`${key} ${checked.error.expected}.`);
  }
  return {
    settings,
    logo: logo === '' ? undefined : read('brand.logo', logo, path),
    startAtBoot: read(bootKey, given[bootKey], z.boolean('must be true or false')),
    pin: read('pin', top.pin, digits),
    presenterPin: read('presenterPin', top.presenterPin, digits),
    contentPack: read('contentPack', top.contentPack, path),
    sealing: read('sealing', top.sealing, sealing),
    fleet: read('fleet', top.fleet, path),
  };
}

/** Gives all that is valid, and a sentence for each thing that is not. */
export function readProvisionFile(bytes: Uint8Array): { requested: ProvisionFile; faults: string[] } {
  const refuse = (fault: string) => ({ requested: { settings: {} }, faults: [fault] });
  const { text, isExact } = decodeText(bytes);
  if (!isExact || text.includes('\0')) return refuse('It is not UTF-8 text. Save it as UTF-8.');
  if (isNewerThan(formatVersion, text)) return refuse('It is for a newer version of Vitrine.');

  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    return refuse(describeSyntaxError(error, text));
  }
  if (isTooDeep(json)) return refuse(`It is nested deeper than the limit of ${maxDepth} levels.`);
  const top = table.safeParse(json);
  if (!top.success) return refuse('It must be a list of keys and values, in { }.');

  const faults = repeatedKeys(text, [...topKeys, ...innerKeys]).map(
    (key) => `${key} is given more than once.`,
  );
  return { requested: readValues(top.data, faults), faults };
}
