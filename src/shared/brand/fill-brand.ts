import { languageTable, type Language } from '../language';
import type { Settings } from '../settings/settings';
import { sampleAddresses } from '../settings/sample-address';
import { directionOf, hasRtl, isolateText, isolateValue, type Direction } from '../text-direction';

const placeholders = {
  brand: 'brand.name',
  phone: 'brand.phone',
  hotline: 'brand.hotline',
  email: 'brand.email',
  address: 'brand.address',
} as const;
type Placeholder = keyof typeof placeholders;

const placeholder = new RegExp(`\\{(${Object.keys(placeholders).join('|')})\\}`, 'g');

/** The admin's address reads the same in every language. Only the sample has translations. */
export function addressIn(language: Language, { 'brand.address': address }: Settings): string {
  return address === sampleAddresses.en ? sampleAddresses[language] : address;
}

/** French says “d’Acme”, never “de Acme”. */
const elided = (text: string, name: string) =>
  /^[aeiou]/i.test(name.normalize('NFD')) ? text.replace(/(?<!\p{L})(d|qu)e (?=\{brand\})/giu, '$1’') : text;

/** Ids, routes, file names and the like, which are not read as words. */
const code = /^(\/[\w./-]*|[\w.:/-]*\w)$/;

/**
 * A copy of any content with `{brand}`, `{phone}` and the like filled in. Given the language that it is about to be
 * shown in, each text is also isolated to read rightly there. Without one it stays plain, for files and exports.
 */
export function fillBrand<Content>(content: Content, settings: Settings, shownIn?: Language): Content {
  const valueOf = (name: Placeholder) =>
    name === 'address' ? addressIn(shownIn ?? 'en', settings) : settings[placeholders[name]];
  const json = elided(JSON.stringify(content), settings['brand.name']);
  const filled = json.replace(placeholder, (_match, name: Placeholder) =>
    JSON.stringify(valueOf(name)).slice(1, -1),
  );
  const around = shownIn && languageTable[shownIn].direction;
  if (!around || (around === 'ltr' && !hasRtl(filled))) return JSON.parse(filled) as Content;

  function shown(text: string, around: Direction): string {
    const own = directionOf(text, around);
    const whole = text.replace(placeholder, (_match, name: Placeholder) => isolateValue(valueOf(name), own));
    return isolateText(whole, around);
  }
  return JSON.parse(json, (_key, value: unknown) =>
    typeof value === 'string' && !code.test(value) ? shown(value, around) : value,
  ) as Content;
}

export const fillsAlike = (one: Settings, other: Settings): boolean =>
  Object.values(placeholders).every((key) => one[key] === other[key]);
