// What staff call the parts of the site and their fields, in the editor and in the spreadsheet of texts.

import { fillBrand } from '../brand/fill-brand';
import { languageTable } from '../language';
import type { Settings } from '../settings/settings';
import { blockKinds, type Block } from '../content/blocks';
import { isLacking } from '../content/drafts';
import { leadFormId } from '../content/lead-form';
import { translationNamed } from '../content/overlay';
import { lineage, type Part, type Values } from '../content/part';
import type { PlacedText } from '../content/translation';

/** Only the names that do not read well as they are. */
const fieldLabels: Record<string, string> = {
  tone: 'Background',
  eyebrow: 'Line above the title',
  intro: 'Introduction',
  summary: 'Summary in search results',
  art: 'Picture',
  artSide: 'Side of the picture',
  image: 'Photograph',
  accent: 'Colour',
  to: 'Leads to',
  section: 'Lands on',
  value: 'Figure',
  centre: 'Words in the centre',
  asks: 'Ask the first question, if it lands on the self-check',
  lit: 'Highlighted',
  limit: 'Show at most',
  rating: 'Stars',
  blurb: 'Line under the logo',
  hint: 'Short description',
  fileName: 'PDF file',
  captionsEn: 'Captions in English',
  captionsFr: 'Captions in French',
  captionsAr: 'Captions in Arabic',
  publicAddress: 'Public address, shown as a QR code',
  testimonial: 'Quote',
  representative: 'Quoted person',
  type: 'Kind of answer',
  notice: 'Privacy notice',
  marketing: 'Optional tick for news and offers',
  agreement: 'Required tick, if Settings ask for one',
};

/** What the list is called, and what one of its entries is. */
const slotLabels: Record<string, [string, string]> = {
  pages: ['Pages', 'a page'],
  documents: ['Bundled PDFs', 'a PDF'],
  blocks: ['Blocks', 'a block'],
  columns: ['Columns', 'a column'],
  cells: ['Cells', 'a cell'],
  actions: ['Buttons', 'a button'],
  words: ['Words that take turns as {word}', 'a rotating word'],
  back: ['Link back', 'a link back'],
  facts: ['Figures', 'a figure'],
  points: ['Points', 'a point'],
  badges: ['Badges', 'a badge'],
  link: ['Link', 'a link'],
  lists: ['Lists', 'a list'],
  talks: ['Talks', 'a talk'],
  rows: ['Rows', 'a row'],
  options: ['Answers, from worst to best', 'an answer'],
  pillars: ['Pillars', 'a pillar'],
  questions: ['Questions', 'a question'],
  choices: ['Choices', 'a choice'],
  services: ['Links to services', 'a service link'],
  main: ['Main menu', 'a menu entry'],
  side: ['Side menu', 'a side menu entry'],
  quickLinks: ['Quick links in the footer', 'a quick link'],
  emergency: ['Emergency button', 'an emergency button'],
  selfCheck: ['Self-check button', 'a self-check button'],
  shortcuts: ['More links in the kiosk’s menu', 'a link'],
  attract: ['Attract loop', 'a slide'],
  clients: ['Clients', 'a client'],
  vendors: ['Vendors', 'a vendor'],
  vendorCategories: ['Vendor categories', 'a category'],
  testimonials: ['Testimonials', 'a testimonial'],
  stories: ['Stories', 'a story'],
  resources: ['PDFs', 'a PDF'],
};

export const spelledOut = (name: string): string =>
  name.charAt(0).toUpperCase() + name.slice(1).replaceAll('-', ' ');

export function fieldLabel(name: string): string {
  const { field, into } = translationNamed(name) ?? { field: name };
  return (fieldLabels[field] ?? spelledOut(field)) + (into ? ` in ${languageTable[into].label}` : '');
}

export const slotLabel = (name: string): string => slotLabels[name]?.[0] ?? spelledOut(name);
/** One of a list's entries, with its article. */
export const nounIn = (slot: string): string => slotLabels[slot]?.[1] ?? 'an item';

/** Such as "Figure". */
export const nounOf = ({ parent }: Part): string =>
  spelledOut(nounIn(parent?.slot.name ?? '').replace(/^an? /, ''));

/** Such as "Figure 2". */
export function placeOf(part: Part): string {
  const { part: holder, slot } = part.parent ?? {};
  const at = slot?.isList ? holder?.children[slot.name]?.indexOf(part) : undefined;
  return at === undefined ? nounOf(part) : `${nounOf(part)} ${at + 1}`;
}

export function kindOf({ values: { kind } }: Part): (typeof blockKinds)[Block['kind']] | undefined {
  return kind ? blockKinds[kind as Block['kind']] : undefined;
}

/** A part is known by its own words. A table's row has none, and goes by its first cell. */
export function plainTitle(part: Part, values: Values = part.values): string {
  if (part.id === 'navigation') return 'Menus and footer';
  if (part.id === leadFormId) return 'Questions and consent';
  const typed = Object.fromEntries(Object.entries(values).filter(([name]) => !isLacking(part, name)));
  const { title, question, name, value, label, eyebrow, text } = typed as Record<string, string | undefined>;
  const own =
    title ??
    question ??
    name ??
    (value && `${value} ${label ?? ''}`) ??
    label ??
    eyebrow ??
    kindOf(part)?.label ??
    text;
  const [first] = Object.values(part.children).flat();
  if (own) return own;
  return first && part.fields.length === 0 ? plainTitle(first) : placeOf(part);
}

const longestStep = 48;

/** A part's name, cut at a word. One with no other name than the text at hand goes by its place. */
function stepTo(part: Part, text: unknown): string {
  const title = plainTitle(part);
  if (title === text && part.parent?.part.parent) return kindOf(part)?.label ?? placeOf(part);
  return title.length > longestStep ? `${title.slice(0, longestStep).replace(/\s\S*$/, '')}…` : title;
}

/** The way to a text, as in "Home › Why us › Point 2: Text". */
export function placeOfText({ part, field }: PlacedText, settings: Settings): string {
  const holders = lineage(part)
    .filter((each) => each.parent && each.id !== 'collections')
    .reverse();
  const steps = holders.flatMap((each) => {
    const { part: holder, slot } = each.parent ?? {};
    const step = stepTo(each, each === part ? part.values[field.name] : undefined);
    if (slot?.name === 'documents') return `PDF “${step}”`;
    const isInNamedList = slot && ['collections', 'navigation'].includes(holder?.id ?? '');
    return isInNamedList ? [slotLabel(slot.name), stepTo(each, undefined)] : step;
  });
  return fillBrand(`${steps.join(' › ')}: ${fieldLabel(field.name)}`, settings).replace(/\s+/g, ' ');
}
