import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { content, type Content } from '@shared/content/site';
import { tour, type Tour } from '@shared/tours/tour';

async function readJson(file: string): Promise<unknown> {
  return JSON.parse(await readFile(file, 'utf8'));
}

/** Each JSON file in a folder, by its name in camel case. */
async function readFolder(folder: string): Promise<Record<string, unknown>> {
  const names = (await readdir(folder)).filter((name) => name.endsWith('.json')).sort();
  const entries = names.map(async (name) => {
    const key = basename(name, '.json').replace(/-(.)/g, (_dash, letter: string) => letter.toUpperCase());
    return [key, await readJson(join(folder, name))] as const;
  });
  return Object.fromEntries(await Promise.all(entries));
}

export async function readBundledTours(resources: string): Promise<Tour[]> {
  const tours = z.array(tour).parse(Object.values(await readFolder(join(resources, 'content/tours'))));
  return tours.sort((a, b) => Number(b.id === 'overview') - Number(a.id === 'overview'));
}

/** The content as this release ships it. It is never written to, nor copied into the data folder. */
export async function readBundledContent(resources: string): Promise<Content> {
  const folder = join(resources, 'content');
  const [navigation, pages, collections, documents] = await Promise.all([
    readJson(join(folder, 'navigation.json')),
    readFolder(join(folder, 'pages')),
    readFolder(join(folder, 'collections')),
    readFolder(join(folder, 'documents')),
  ]);
  const parsed = content.safeParse({
    navigation,
    pages: Object.values(pages),
    collections,
    documents: Object.values(documents),
  });
  if (!parsed.success)
    throw new Error(`The content in ${folder} is not valid:\n${z.prettifyError(parsed.error)}`);
  return parsed.data;
}
