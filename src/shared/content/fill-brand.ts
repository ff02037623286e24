import type { Settings } from '../settings';

const placeholders = {
  brand: 'brand.name',
  phone: 'brand.phone',
  hotline: 'brand.hotline',
  email: 'brand.email',
  address: 'brand.address',
} as const;

const placeholder = new RegExp(`\\{(${Object.keys(placeholders).join('|')})\\}`, 'g');

/** A copy of any content with `{brand}`, `{phone}` and the like filled in. */
export function fillBrand<Content>(content: Content, settings: Settings): Content {
  return JSON.parse(JSON.stringify(content), (_key, value: unknown) =>
    typeof value === 'string'
      ? value.replace(placeholder, (_match, name: keyof typeof placeholders) => settings[placeholders[name]])
      : value,
  ) as Content;
}
