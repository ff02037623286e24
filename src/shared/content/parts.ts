import { z } from 'zod';
import { artNames, iconNames } from './pictures';

/** Permanent and unique across the site: edits, search results and links all point at ids. */
export const id = z
  .string()
  .max(120)
  .regex(/^[a-z0-9]+([.-][a-z0-9]+)*$/);

export const routePath = z
  .string()
  .max(200)
  .regex(/^\/[a-z0-9/-]*$/);

export const textLimits = { line: 200, text: 4000 } as const;

/** Filling in the brand may take a text past the limit on typing it. */
export const textLimitFilledIn = 20_000;

/** Plain text, never HTML. `{brand}`, `{phone}`, `{hotline}`, `{email}` and `{address}` are filled in. */
export const line = z.string().trim().min(1).max(textLimits.line);

/** Like `line`, and a blank line starts a new paragraph. */
export const text = z.string().trim().min(1).max(textLimits.text);

export const webAddressLimit = 300;

function isPublicHttps(address: string): boolean {
  if (!/^https:\/\/[^\s{}\\]+$/i.test(address) || !URL.canParse(address)) return false;
  const { hostname, username, password, href } = new URL(address);
  return /[^.]\.[^.]{2,}$/.test(hostname) && username + password === '' && href.length <= webAddressLimit;
}

/** Where something is on the web. Vitrine only ever shows it, as a QR code. The limit holds once it is encoded. */
export const webAddress = z.string().refine(isPublicHttps);

/** As 2027-03-09 and 14:30, on the stand's own clock. */
export const day = z.iso.date();
export const time = z.iso.time({ precision: -1 });

export const talkMinutes = { least: 5, most: 720 } as const;
export const minutes = z.int().min(talkMinutes.least).max(talkMinutes.most);

export const icon = z.enum(iconNames);

/** An uploaded picture. */
export const pictureUrl = z.string().regex(/^\/uploads\/[a-z0-9-]+\.(png|webp|jpg)$/);

/** One of the bundled scenes, or the admin's own picture. */
export const art = z.union([z.enum(artNames), pictureUrl]);

/** The block to scroll to. */
export const sectionId = id.clone();

export const link = z.strictObject({ id, label: line, to: routePath, section: sectionId.optional() });
export type Link = z.infer<typeof link>;

export const point = z.strictObject({ id, text });
export type Point = z.infer<typeof point>;

export const figure = z.strictObject({ id, value: line, label: line });

export const item = z.strictObject({
  id,
  title: line,
  text,
  /** A few words above the title, such as an acronym or a duration. */
  label: line.optional(),
  icon: icon.optional(),
  points: z.array(point).optional(),
  link: link.optional(),
});
export type Item = z.infer<typeof item>;
