import { z } from 'zod';
import { block } from './blocks';
import { collections } from './collections';
import { leadForm } from './lead-form';
import { icon, id, line, link, routePath, text, webAddress } from './parts';
import { clip } from './video';

export const page = z.strictObject({
  id,
  path: routePath,
  title: line,
  /** One sentence, for search results. */
  summary: text,
  publicAddress: webAddress.optional(),
  /** The admin has renamed a bundled service, so what Vitrine knows it by may no longer hold. */
  renamed: z.boolean().optional(),
  /** It has nothing to show for now. Its address still opens it, but no link or search result does. */
  isUnlisted: z.boolean().optional(),
  blocks: z.array(block),
});
export type Page = z.infer<typeof page>;

const menuItem = link.extend({ icon, hint: line.optional() });
export type MenuItem = z.infer<typeof menuItem>;

const menuEntry = link.extend({ items: z.array(menuItem).optional() });
export type MenuEntry = z.infer<typeof menuEntry>;

const navigation = z.strictObject({
  /** Under the logo in the footer. */
  blurb: line.optional(),
  main: z.array(menuEntry),
  /** Shown beside every page that it lists. */
  side: z.array(menuItem),
  quickLinks: z.array(link),
  services: z.array(link),
  /** Where Under Attack and the hotline button lead. */
  emergency: link.optional(),
  selfCheck: link.optional(),
  /** In the kiosk's menu, under the main entries. */
  shortcuts: z.array(link),
  /**
   * The attract loop. Each slide is drawn from what it leads to: a page's hero, a block of figures, or the self-check.
   * With `asks`, the self-check's first question is put on the spot. A `video`, its own or a block's, plays instead.
   */
  attract: z.array(
    link.extend({ asks: z.boolean().optional(), ...clip.shape, video: clip.shape.video.optional() }),
  ),
  redirects: z.array(z.strictObject({ from: routePath, to: routePath })),
});

export const site = z.strictObject({ navigation, pages: z.array(page), collections, leadForm });
export type Site = z.infer<typeof site>;

/** All that an admin can edit: the site, and the documents that its bundled PDFs are printed from. */
export const content = site.extend({ documents: z.array(page.omit({ publicAddress: true })) });
export type Content = z.infer<typeof content>;

export function afterRedirect(path: string, redirects: Site['navigation']['redirects']): string {
  return redirects.find(({ from }) => from === path)?.to ?? path;
}
