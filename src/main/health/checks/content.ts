import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Part } from '@shared/content/part';
import { isVideo } from '@shared/content/video';
import type { Finding } from '@shared/health/report';
import { enabledLanguages } from '@shared/settings/languages';
import type { Message } from '@shared/wording/message';
import { editionName } from '../../content/printed-pdfs';
import { StoredVideos } from '../../content/stored-videos';
import { Uploads } from '../../content/uploads';
import { uploadUrl } from '../../packs/pack-format';
import { isIntact } from '../../packs/pack-uploads';
import { parseJson } from '../../storage/stored-text';
import type { Check, CheckContext, Host } from './context';
import { failure, passed, quoted, unusableFiles, warning } from './finding';

/** An upload, and where staff would replace it. */
interface Use {
  name: string;
  /** The name of the entry or tour that shows it. The brand's logo has none. */
  owner?: string;
  section: Finding['section'];
}

const namesOf = (uses: Use[]) => [...new Set(uses.map(({ name }) => name))];

async function brokenShippedFiles({ resources, build }: Host): Promise<Message[]> {
  const faults = build.contentFiles.map(async (name): Promise<Message[]> => {
    const file = join(resources, 'content', name);
    const text = await readFile(file, 'utf8').catch(() => undefined);
    if (text === undefined) return [{ code: 'detail-file', file, kind: 'missing' }];
    return parseJson(text) === undefined ? [{ code: 'detail-file', file, kind: 'damaged' }] : [];
  });
  return (await Promise.all(faults)).flat();
}

function usesUnder({ isHidden, values, children }: Part, outer = ''): Use[] {
  if (isHidden) return [];
  const owner = [values.name, values.title].find((label) => typeof label === 'string') ?? outer;
  const names = Object.entries(values).flatMap(([field, value]) =>
    typeof value === 'string' && (field === 'fileName' || uploadUrl.safeParse(value).success)
      ? basename(value)
      : [],
  );
  return [
    ...names.map((name): Use => ({ name, owner, section: 'Content' })),
    ...Object.values(children).flatMap((parts) => parts.flatMap((part) => usesUnder(part, owner))),
  ];
}

async function logosInUse({ settings, tours }: CheckContext): Promise<Use[]> {
  const use = (url: string | undefined, section: Use['section'], owner?: string): Use[] =>
    url ? [{ name: basename(url), owner, section }] : [];
  return [
    ...use((await settings()).values['brand.logo'], 'Brand'),
    ...(await tours()).all.flatMap(({ name, prospect }) => use(prospect?.logo, 'Tours', name)),
  ];
}

async function decksInUse({ tours }: CheckContext): Promise<Use[]> {
  return (await tours()).decks.map(({ fileName, title }) => ({
    name: fileName,
    owner: title,
    section: 'Tours',
  }));
}

async function videosInTours({ tours }: CheckContext): Promise<Use[]> {
  return (await tours()).all.flatMap(({ name: owner, stops }) =>
    stops
      .flatMap(({ source }) => Object.values(source))
      .flatMap((value): Use[] => {
        const url = uploadUrl.safeParse(value).data;
        return url ? [{ name: basename(url), owner, section: 'Tours' }] : [];
      }),
  );
}

async function brokenUploads({ folder, host }: CheckContext, uses: Use[]): Promise<Finding | undefined> {
  const uploads = new Uploads(folder, host.resources);
  const broken: (Use & { isMissing: boolean })[] = [];
  const videos = await new StoredVideos(folder).findWhole(namesOf(uses).filter(isVideo));
  for (const name of namesOf(uses)) {
    const bytes = isVideo(name) ? undefined : await uploads.read(name);
    if (videos.has(name) || (bytes && isIntact(name, bytes))) continue;
    const isMissing = isVideo(name) ? !existsSync(folder.path('uploads', name)) : !bytes;
    for (const use of uses) if (use.name === name) broken.push({ ...use, isMissing });
  }
  if (!broken[0]) return undefined;
  const names = namesOf(broken);
  return failure(
    { code: 'content-uploads-broken', count: names.length, videos: names.filter(isVideo).length },
    'fix-uploads',
    {
      details: broken.map(({ name, owner, isMissing }) => ({
        code: 'detail-upload',
        name,
        owner,
        isMissing,
      })),
      section: broken[0].section,
    },
  );
}

export const checkContent: Check = async (context) => {
  const shipped = await brokenShippedFiles(context.host);
  if (shipped.length > 0) return failure('content-bundle-broken', 'fix-reinstall', { details: shipped });
  const opened = await Promise.all([context.content(), context.tours(), context.translations()]).catch(
    String,
  );
  if (typeof opened === 'string')
    return failure('content-bundle-broken', 'fix-reinstall', { details: quoted(opened.split('\n')) });

  const [content, tours] = opened;
  // With no data folder there are no edits, and the folder's own check says so.
  const problems = (await context.hasFolder()) ? [...content.problems, ...tours.problems] : [];
  if (problems.length > 0) return unusableFiles(problems, 'fix-damaged-edits', 'Content');

  const { root, conflicts } = content.outline;
  const uses = [
    ...usesUnder(root),
    ...(await logosInUse(context)),
    ...(await decksInUse(context)),
    ...(await videosInTours(context)),
  ];
  const languages = enabledLanguages((await context.settings()).values);
  const editions = uses.flatMap((use) => {
    const names = languages.map((language) => editionName(content.bundled.documents, use.name, language));
    return [...new Set(names)].map((name) => ({ ...use, name }));
  });
  const broken = await brokenUploads(context, editions);
  if (broken) return broken;

  const pdfs = namesOf(uses).filter((name) => name.endsWith('.pdf')).length;
  const counts = { pages: content.site.pages.length, tours: tours.all.length, pdfs };
  if (conflicts.length === 0) return passed({ code: 'content-whole', ...counts });
  const summary = { code: 'content-edits-conflict', ...counts, conflicts: conflicts.length } as const;
  return warning(summary, 'fix-conflicts', { section: 'Content' });
};
