import { z } from 'zod';
import { delimiterSetting, fieldsSetting } from '../badges/format';
import { cleanLine, westernDigits, withScheme } from '../clean-text';
import { pictureUrl } from '../content/parts';
import { languages } from '../language';
import { language } from '../language-schema';
import { emailPattern } from '../leads/field-types';
import { followUpText } from './follow-up-text';
import { sampleAddresses, sampleName } from './sample-address';

const words = (max: number) => z.string().overwrite(cleanLine).max(max, `must be at most ${max} characters`);
const name = (max: number) => words(max).min(1, 'must not be empty');

const phoneOrEmpty = words(40)
  .overwrite(westernDigits)
  .regex(/^(\+?[\d ().-]*\d[\d ().-]*)?$/, 'must be a phone number, such as +216 00 000 000');

/** `abc` and `#abc` are both `#aabbcc`. */
const inFull = (color: string) => color.replace(/^#?/, '#').replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3');

const isHttps = (address: string) => z.url({ protocol: /^https$/ }).safeParse(address).success;

const between = (min: number, max: number) => {
  const error = `must be a number from ${min} to ${max}`;
  return z.number({ error }).min(min, error).max(max, error);
};
const whole = (min: number, max: number) => between(min, max).int('must be a whole number');

const onOrOff = z.boolean({ error: 'must be true or false' });

const color = z
  .string()
  .trim()
  .toLowerCase()
  .overwrite(inFull)
  .regex(/^#[0-9a-f]{6}$/, 'must be a colour such as #2fd8f2');

const country = z
  .string()
  .trim()
  .toUpperCase()
  .regex(/^[A-Z]{2}$/, "must be a country's two letters, such as TN or FR");

const folderOrEmpty = z
  .string()
  .max(1000, 'must be at most 1000 characters')
  .regex(/^($|\/|\\\\|[a-z]:[\\/])/i, "must be a folder's full path, or empty");

const logoOrEmpty = z
  .string()
  .refine((url) => url === '' || pictureUrl.safeParse(url).success, 'must be a picture, or empty');

const httpsOrEmpty = z
  .string()
  .overwrite((typed) => withScheme(cleanLine(typed)))
  .max(300, 'must be at most 300 characters')
  .refine((url) => url === '' || isHttps(url), 'must be an https address');
const email = name(254).regex(emailPattern, 'must be an e-mail address');
const keyboard = z.enum(['qwerty', 'azerty', 'arabic'], 'must be qwerty, azerty or arabic');

const languageCode = z.string().trim().toLowerCase().pipe(z.enum(languages, 'must be en, fr or ar'));

const languageList = z
  .string()
  .overwrite((typed) => [...new Set(typed.toLowerCase().match(/[^\s,;]+/g))].join())
  .refine(
    (list) => list.split(',').every((code) => language.safeParse(code).success),
    'must be one or more of en, fr and ar, such as fr,ar',
  );

export type SettingsCard = 'Kiosk' | 'Leads' | 'Staff';

interface Uses {
  /** Whether a content pack carries it, or else it belongs to one device. `as` renames it in the pack's summary. */
  inPack: boolean | { as: string };
  /** The default is the sample provider's, and staff are reminded to change it. `as` renames it there. */
  isSample?: true | { as: string };
  /** Where the Settings screen draws it. `text` is the hint below a field, or the caption of a tick box. */
  shown?: { card: SettingsCard; row: number; text?: string };
}

/** The schema's errors read on from the label: "Event name must be…". */
function setting<Schema extends z.ZodType>(
  label: string,
  schema: Schema,
  usual: z.output<Schema>,
  uses: Uses,
) {
  return { label, schema, default: usual, ...uses };
}

/** The sample provider has a reserved domain, and numbers that cannot be dialled. */
const sample = { inPack: true, isSample: true } as const;

/** Every setting, in the order of `config get`. Provisioning, packs and the screens' labels follow from it. */
export const settingTable = {
  'brand.name': setting('Company name', name(60), sampleName, {
    inPack: { as: 'Brand name' },
    isSample: { as: 'Name' },
  }),
  'brand.logo': setting('Logo', logoOrEmpty, '', sample),
  'brand.color': setting('Colour', color, '#2fd8f2', sample),
  'brand.phone': setting('Phone', phoneOrEmpty.min(1, 'must not be empty'), '+216 00 000 000', sample),
  'brand.hotline': setting('Hotline', phoneOrEmpty, '+216 00 000 911', sample),
  'brand.email': setting('E-mail', email, 'hello@borjline.example', sample),
  'brand.address': setting('Address', name(200), sampleAddresses.en, sample),
  'brand.latitude': setting('Latitude', between(-85, 85), 36.835, {
    inPack: { as: 'Map latitude' },
    isSample: { as: 'Map pin' },
  }),
  'brand.longitude': setting('Longitude', between(-180, 180), 10.238, { inPack: { as: 'Map longitude' } }),
  'brand.social': setting('Social link', httpsOrEmpty, 'https://social.example/borjline', sample),

  'event.name': setting('Event name', words(120), '', { inPack: { as: 'Event' } }),
  'device.name': setting('Device name', name(120), 'stand', { inPack: false }),

  'leads.requireConsent': setting('Required consent', onOrOff, false, {
    inPack: { as: 'Consent is required' },
    shown: { card: 'Leads', row: 3, text: 'Visitors must tick a consent box' },
  }),
  'leads.phoneRegion': setting('Country of phone numbers', country, 'TN', {
    inPack: true,
    shown: { card: 'Leads', row: 2 },
  }),
  'leads.retentionDays': setting('Days to keep leads', whole(1, 3650), 365, {
    inPack: { as: 'Days that leads are kept' },
    shown: { card: 'Leads', row: 1, text: 'You are then reminded. Nothing is erased unasked.' },
  }),

  'badge.delimiter': setting('Badge delimiter', delimiterSetting, ';', { inPack: true }),
  'badge.fields': setting('Badge fields', fieldsSetting, '', { inPack: true }),
  // A pack does not carry it: whether a unit has a camera, and may use it, is for its installer to say.
  'scanner.camera': setting('Use the camera', onOrOff, false, {
    inPack: false,
    shown: {
      card: 'Leads',
      row: 4,
      text: 'Use the camera to read badges and paper cards',
    },
  }),
  'backup.mirror': setting('Mirror of the backups', folderOrEmpty, '', { inPack: false }),

  'presenter.idleSeconds': setting('Seconds before an idle tour ends', between(5, 86_400), 900, {
    inPack: true,
    shown: { card: 'Staff', row: 2, text: 'For a tour that was left on screen.' },
  }),
  'staff.lockSeconds': setting('Seconds before this window locks', between(5, 3600), 300, {
    inPack: { as: 'Seconds before the staff window locks' },
    shown: { card: 'Staff', row: 1, text: 'On a kiosk, the reset closes it too.' },
  }),

  'kiosk.idleSeconds': setting('Seconds before a reset', between(5, 3600), 60, {
    inPack: { as: 'Seconds before the kiosk is idle' },
    shown: { card: 'Kiosk', row: 1, text: 'With no touch for this long, the attract screen returns.' },
  }),
  'kiosk.warningSeconds': setting('Seconds of warning', between(1, 600), 20, {
    inPack: { as: 'Seconds of idle warning' },
    shown: {
      card: 'Kiosk',
      row: 2,
      text: 'A countdown after that, for a visitor who has begun something. Give 20 or more.',
    },
  }),
  'kiosk.attractTour': setting('Attract tour', words(120), '', { inPack: true }),
  'kiosk.display': setting('Display', whole(0, 16), 0, { inPack: false }),
  'kiosk.keyboard': setting('First keyboard layout', keyboard, 'qwerty', {
    inPack: { as: 'On-screen keyboard' },
    shown: { card: 'Kiosk', row: 3, text: 'In English. French opens with AZERTY, and Arabic with its own.' },
  }),

  'site.languages': setting('Languages', languageList, 'en,fr,ar', { inPack: true }),
  'site.language': setting('First language', languageCode, 'en', { inPack: true }),

  'followUp.en.subject': setting('Follow-up’s English subject', followUpText('subject'), '', {
    inPack: true,
  }),
  'followUp.en.body': setting('Follow-up’s English message', followUpText('body'), '', { inPack: true }),
  'followUp.fr.subject': setting('Follow-up’s French subject', followUpText('subject'), '', { inPack: true }),
  'followUp.fr.body': setting('Follow-up’s French message', followUpText('body'), '', { inPack: true }),
  'followUp.ar.subject': setting('Follow-up’s Arabic subject', followUpText('subject'), '', { inPack: true }),
  'followUp.ar.body': setting('Follow-up’s Arabic message', followUpText('body'), '', { inPack: true }),
};
