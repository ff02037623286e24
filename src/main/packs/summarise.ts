import { cleanLine } from '@shared/clean-text';
import { outlineOf } from '@shared/content/outline';
import { addedTo, confirmations, editsOf, translationNamed } from '@shared/content/overlay';
import { pictureUrl } from '@shared/content/parts';
import type { Content } from '@shared/content/site';
import { isVideo } from '@shared/content/video';
import { keepable, type PackCounts, type PackSummary } from '@shared/ipc/packs';
import { languageTable, type Language } from '@shared/language';
import { showSettings, type SettingKey } from '@shared/settings/settings';
import { enabledLanguages } from '@shared/settings/languages';
import type { Message } from '@shared/wording/message';
import { keptWith, nameOfPack, warningIfOlder } from './apply-pack';
import { lossesOf } from './losses';
import { settingsOf, uploadsOf, type PackContent, type PackDocuments } from './pack-format';
import type { PackImporter } from './pack-importer';
import { markOf } from './pack-in-place';
import { isBundledPdf } from './pack-uploads';

function countsOf(content: PackContent, without: string[] = []): PackCounts {
  const placeOf = (id: string) => addedTo.safeParse(editsOf(content.edits, id).addedTo?.value).data;
  const ids = Object.keys(content.edits);
  const ownPages = ids.filter((id) => placeOf(id)?.slot === 'pages');
  // A page of the admin's own is counted apart, and any other part of theirs is one edit, with all that it holds.
  const edits = Object.entries(content.edits).flatMap(([id, fields]) => {
    if (id === confirmations) return [];
    if (!fields.addedTo)
      return Object.keys(fields).filter((field) => field !== 'hidden' && !translationNamed(field));
    return ownPages.includes(id) || placeOf(placeOf(id)?.parent ?? '') ? [] : 'addedTo';
  });
  const parts = Object.values(content.edits);
  const uploads = uploadsOf(content).filter((name) => !without.includes(name) && !isBundledPdf(name));
  return {
    pages: ownPages.length,
    edits: edits.length,
    translations: parts.flatMap(Object.keys).filter(translationNamed).length,
    hidden: parts.filter(({ hidden }) => hidden?.value === true && !hidden.isNew).length,
    pictures: uploads.filter((name) => pictureUrl.safeParse(`/uploads/${name}`).success).length,
    pdfs: uploads.filter((name) => name.endsWith('.pdf')).length,
    claims: Object.keys(editsOf(content.edits, confirmations)).length,
    videos: uploads.filter(isVideo).length,
    tours: new Set([...content.tours.tours.map(({ id }) => id), ...content.tours.removed]).size,
  };
}

const named = (languages: Language[]): Message => ({
  code: 'pack-setting-value',
  value: languages.map((language) => languageTable[language].label).join(', '),
});

const openingOf = (text: string) => cleanLine(text).replace(/^(.{80}).+/u, '$1…');

function shownValue(key: SettingKey, content: PackContent, logo: Message): Message {
  const settings = settingsOf(content);
  const value = settings[key];
  if (key === 'brand.logo' && value) return logo;
  if (key === 'site.languages') return named(enabledLanguages(settings));
  if (key === 'site.language') return named([settings[key]]);
  if (key.startsWith('followUp.'))
    return {
      code: 'pack-setting-value',
      value: openingOf(String(value)) || 'Vitrine’s wording',
    };
  const tour = key === 'kiosk.attractTour' ? content.tours.tours.find(({ id }) => id === value) : undefined;
  return { code: 'pack-setting-value', value: tour?.name ?? value };
}

function noticesOf({ content, without }: PackDocuments, bundled: Content): Message[] {
  const unfit = outlineOf(bundled, content.edits).conflicts.filter(({ reason }) => reason !== 'changed');
  const lost = without.filter((name) => !isBundledPdf(name));
  const notices = [
    { code: 'pack-edits-unfit', count: unfit.length },
    { code: 'pack-uploads-lost', count: lost.filter((name) => !isVideo(name)).length },
    { code: 'pack-videos-lost', count: lost.filter(isVideo).length },
  ] as const;
  return notices.filter(({ count }) => count > 0);
}

/** Whether the pack would take away or alter a tour or a deck that is here, or bring back one that was removed. */
function changesTours(here: PackContent, pack: PackContent): boolean {
  const marksIn = ({ tours: { tours, decks = [], removed } }: PackContent) =>
    [...tours, ...decks, ...removed].map((each) => markOf(each));
  const carried = new Set(marksIn(pack));
  return marksIn(here).some((mark) => !carried.has(mark));
}

/** What applying the pack would do to this kiosk. */
export function summarise(pack: PackDocuments, packs: PackImporter, bundled: Content): PackSummary {
  const { current: here, placed } = packs;
  const [before, after] = [settingsOf(here), settingsOf(pack.content)];
  const settings = showSettings
    .filter(({ key }) => before[key] !== after[key])
    .map(({ key, label }) => ({
      label,
      from: shownValue(key, here, { code: 'pack-old-logo' }),
      to: shownValue(key, pack.content, { code: 'pack-new-logo' }),
      keptWith: keptWith(key, here),
    }));
  return {
    name: nameOfPack(pack),
    savedAt: pack.savedAt,
    brandName: after['brand.name'],
    holds: countsOf(pack.content, pack.without),
    replaces: countsOf(here),
    settings,
    notices: noticesOf(pack, bundled),
    losses: lossesOf(here, pack.content, bundled, placed?.marks),
    canKeep: keepable.filter(
      (choice) =>
        settings.some((each) => each.keptWith === choice) ||
        (choice === 'tours' && changesTours(here, pack.content)),
    ),
    older: warningIfOlder(pack, packs),
    isInPlace: placed !== undefined && packs.holds(pack.content),
  };
}
