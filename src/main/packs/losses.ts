import { isDeepStrictEqual } from 'node:util';
import { fillBrand } from '@shared/brand/fill-brand';
import { cleanLine } from '@shared/clean-text';
import { leadFormId } from '@shared/content/lead-form';
import { outlineOf } from '@shared/content/outline';
import { confirmations, editsOf, translationNamed } from '@shared/content/overlay';
import { lineage, type Part } from '@shared/content/part';
import type { Content } from '@shared/content/site';
import { groupBy } from '@shared/group-by';
import type { Loss } from '@shared/ipc/packs';
import type { LostKind } from '@shared/wording/packs';
import { settingsOf, type PackContent } from './pack-format';
import type { Marks } from './pack-importer';
import { markOf } from './pack-in-place';

/** One thing that would go, and what a marketer knows it or its place by. */
interface Lost {
  kind: LostKind;
  name?: string;
}

const placeNames: Record<string, string | undefined> = {
  navigation: 'Menus and footer',
  [leadFormId]: 'Questions and consent',
};

/** The page, PDF or list that holds a part. */
function placeOf(part?: Part): string | undefined {
  const [, top, entry] = lineage(part).reverse();
  if (!top) return undefined;
  if (top.id === 'collections')
    return entry && `the ${entry.parent?.slot.name.replace(/\p{Lu}/gu, ' $&').toLowerCase()}`;
  return placeNames[top.id] ?? (typeof top.values.title === 'string' ? top.values.title : undefined);
}

const isPage = ({ parent }: Part) => parent?.slot.name === 'pages';

function kindOfEdit(id: string, field: string, value: unknown): LostKind {
  if (id === confirmations) return 'claims';
  if (field === 'hidden') return value === true ? 'hidden' : 'changes';
  if (translationNamed(field)) return 'translations';
  if (field === 'video') return 'videos';
  return 'changes';
}

function lostEdits(here: PackContent, pack: PackContent, bundled: Content, fromPack: Set<string>): Lost[] {
  const { parts } = outlineOf(bundled, here.edits);
  const isGoing = ({ id }: Part) =>
    'addedTo' in editsOf(here.edits, id) && !('addedTo' in editsOf(pack.edits, id));
  const lostWhole = new Set<Part>();
  const lost: Lost[] = [];
  for (const [id, fields] of Object.entries(here.edits)) {
    const part = parts.get(id);
    for (const [field, { value }] of Object.entries(fields)) {
      if (isDeepStrictEqual(value, editsOf(pack.edits, id)[field]?.value)) continue;
      const outermost = lineage(part).findLast(isGoing);
      const isPageOrVideo = outermost !== undefined && (field === 'video' || isPage(outermost));
      if (!isPageOrVideo && fromPack.has(markOf(id, field, value))) continue;
      if (outermost) lostWhole.add(outermost);
      // Adding a part also writes the order of its list, which is no change of its own.
      const isOrderOfAdded = part?.children[field]?.some(isGoing);
      if (field === 'video' || !(outermost ?? isOrderOfAdded))
        lost.push({ kind: kindOfEdit(id, field, value), name: placeOf(part) });
    }
  }
  // A page's menu entry and card go without saying.
  const whole = [...lostWhole].filter(({ goesWith }) => !goesWith || !lostWhole.has(goesWith));
  return [
    ...whole.map((part): Lost => ({
      kind: isPage(part) ? 'pages' : 'entries',
      name: placeOf(part),
    })),
    ...lost,
  ];
}

function lostTours(
  { tours: here }: PackContent,
  { tours: pack }: PackContent,
  fromPack: Set<string>,
): Lost[] {
  const spared = new Set([...fromPack, ...pack.tours.map((tour) => markOf(tour))]);
  const isCarried = (fileName: string) => pack.decks?.some((deck) => deck.fileName === fileName);
  return [
    ...here.tours
      .filter((tour) => !spared.has(markOf(tour)))
      .map(({ name }): Lost => ({ kind: 'tours', name })),
    ...(here.decks ?? [])
      .filter((deck) => !spared.has(markOf(deck)) && !isCarried(deck.fileName))
      .map(({ title }): Lost => ({ kind: 'decks', name: title })),
  ];
}

/** The gravest first. */
const order: LostKind[] = [
  'pages',
  'videos',
  'entries',
  'changes',
  'translations',
  'hidden',
  'claims',
  'tours',
  'decks',
];

/**
 * The work that was done on this unit and that `pack` lacks. Of what an earlier pack brought, by its `marks`, only the
 * pages and videos that would vanish are named, since the rest is what a new pack is expected to replace.
 */
export function lossesOf(here: PackContent, pack: PackContent, bundled: Content, marks?: Marks): Loss[] {
  const byKind = groupBy(
    [
      ...lostEdits(here, pack, bundled, new Set(marks?.content.split(' '))),
      ...lostTours(here, pack, new Set(marks?.tours.split(' '))),
    ],
    ({ kind }) => kind,
  );
  const settings = settingsOf(here);
  return order.flatMap((kind): Loss[] => {
    const lost = byKind.get(kind);
    if (!lost) return [];
    const names = [...new Set(lost.flatMap(({ name }) => name ?? []))].map((name) =>
      cleanLine(fillBrand(name, settings)),
    );
    const keptWith = kind === 'tours' || kind === 'decks' ? 'tours' : undefined;
    return [{ text: { code: 'pack-loses', kind, count: lost.length, names }, keptWith }];
  });
}
