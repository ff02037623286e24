import { z } from 'zod';
import { pdfName } from '@shared/content/collections';
import { overlay, overlayVersion } from '@shared/content/overlay';
import { pictureUrl } from '@shared/content/parts';
import { captionsUrl, isVideo, videoUrl } from '@shared/content/video';
import { packName } from '@shared/ipc/packs';
import { defaultSettings, settings, type Settings } from '@shared/settings/settings';
import { storedNames } from '../storage/data-folder';
import { storedTours, versionForTours } from '../tours/stored-tours';

/** 2 adds decks and text slides, and 3 adds videos and the admin's own pages and blocks. */
export const packKind = { name: 'vitrine-content', version: 3, maxBytes: 500_000_000 };

/** Main holds these in memory and resolves them, so they have a limit of their own. */
export const maxDocumentBytes = 20_000_000;

export const entryNames = {
  about: 'vitrine-pack.json',
  edits: storedNames.overlay,
  settings: storedNames.settings,
  tours: storedNames.tours,
  upload: (name: string): string => `${storedNames.uploads}/${name}`,
};

export const about = z.object({
  name: packName.optional().catch(undefined),
  savedAt: z.iso.datetime({ offset: true }),
  /** Referred to but not carried: PDFs that ship with Vitrine, and files that the source had lost. */
  without: z.array(z.string()),
});

/** What a pack copies from one kiosk to another, apart from the uploads that it refers to. */
export const packContent = z.object({ edits: overlay, settings: settings.partial(), tours: storedTours });
export type PackContent = z.infer<typeof packContent>;

export type PackDocuments = z.infer<typeof about> & { content: PackContent };

export const settingsOf = (content: PackContent): Settings => ({
  ...defaultSettings(''),
  ...content.settings,
});

type Rename = (name: string) => string;

const uploadsPath = '/uploads/';

export const uploadUrl = z.union([pictureUrl, videoUrl, captionsUrl]);

/** Most uploads are known by their address. A PDF is known by its field, since a title may end in ".pdf" too. */
function renamedIn(value: unknown, rename: Rename, field?: string): unknown {
  if (typeof value === 'string') {
    if (value.startsWith(uploadsPath) && uploadUrl.safeParse(value).success)
      return uploadsPath + rename(value.slice(uploadsPath.length));
    return field === 'fileName' && pdfName.safeParse(value).success ? rename(value) : value;
  }
  if (Array.isArray(value)) return value.map((each) => renamedIn(each, rename));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [
      key,
      key === 'was' ? inner : renamedIn(inner, rename, key === 'value' ? field : key),
    ]),
  );
}

export const withUploadsRenamed = (source: PackContent, rename: Rename): PackContent =>
  renamedIn(source, rename) as PackContent;

export function uploadsOf(source: PackContent): string[] {
  const names = new Set<string>();
  renamedIn(source, (name) => {
    names.add(name);
    return name;
  });
  return [...names];
}

/** The lowest that holds them all. An older release refuses a higher one as newer, where it would apply half of it. */
export function versionForPack(...held: (PackContent | undefined)[]): number {
  const contents = held.filter((content) => content !== undefined);
  const needsThird = (content: PackContent) =>
    overlayVersion(content.edits) > 1 || uploadsOf(content).some(isVideo);
  return contents.some(needsThird) ? 3 : versionForTours(...contents.map(({ tours }) => tours));
}
