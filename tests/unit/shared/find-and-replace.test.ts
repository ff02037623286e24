import { describe, expect, test } from 'vitest';
import { afterChange, change } from '@shared/content/changes';
import { cutsWord, finderOf, spansIn } from '@shared/texts/find';
import { gapsIn } from '@shared/content/gaps';
import { outlineOf } from '@shared/content/outline';
import { planReplacing, replacementsOf } from '@shared/texts/replace';
import { differences } from '@shared/texts/sheet';
import { isUnseen, rewording, textId, versionId, versionsOf } from '@shared/texts/versions';
import { defaultSettings } from '@shared/settings/settings';
import { bundledTranslations, readBundledContent } from '../../../src/main/content/bundled-site';

const translations = bundledTranslations('resources');
const shipped = { fr: translations('fr'), ar: translations('ar') };
const untouched = outlineOf(readBundledContent('resources'), {});
const settings = { ...defaultSettings('Stand'), 'brand.name': 'Zénith Labs' };

const after = (outline, step) => afterChange(outline, change.parse(step)).value;
const set = (outline, summary, language = 'en') =>
  after(outline, { type: 'set', id: 'careers', values: { summary }, language });
const careers = (en, fr = 'Le français.', ar = 'العربية.') =>
  set(set(set(untouched, en), fr, 'fr'), ar, 'ar');
const found = (outline, query) => finderOf(versionsOf(outline, shipped), settings)(query);
const isSummary = (version) => textId(version) === 'careers:summary';
const summaries = (outline) =>
  versionsOf(outline, shipped)
    .filter(isSummary)
    .map(({ state, text }) => `${state} ${text}`);

function replacing(outline, query, words, leftOut = []) {
  const replacements = replacementsOf(found(outline, query), query, words);
  const plan = planReplacing(versionsOf(outline, shipped), replacements, new Set(leftOut), words);
  const applied = (more = []) =>
    after(outline, rewording(outline, shipped, [...plan.replacing, ...plan.kept, ...more]).change);
  return {
    ...plan,
    applied,
    ofSummary: replacements.filter(({ version }) => isSummary(version)).map((each) => each.after),
  };
}

describe('finding', () => {
  test.each([
    ['Business impact', true],
    ['Nos usines, et l’usines', false],
  ])('tells whether “usines” is inside a longer word of “%s”', (text, isInside) => {
    expect(cutsWord(text, spansIn(text, { words: 'usines' }))).toBe(isInside);
  });

  test.each([
    ['La Sécurité du cœur', { words: 'SECURITE' }, ['Sécurité']],
    ['Un cœur… sûr', { words: 'coeur... sur' }, ['cœur… sûr']],
    ['L’équipe\u00a0: 24/7', { words: "l'equipe : 24" }, ['L’équipe\u00a0: 24']],
    ['عن الأَمْنِ هنا', { words: 'الامن' }, ['الأَمْنِ']],
    ['حماية', { words: 'حمايه' }, ['حماية']],
    ['😀 a.b axb (c)', { words: 'a.b' }, ['a.b']],
    ['a .* b', { words: '.*' }, ['.*']],
    ['SOC, SOCaaS, soc', { words: 'SOC', isWholeWords: true }, ['SOC', 'soc']],
    ['SOC, SOCaaS, soc', { words: 'SOC', isExact: true }, ['SOC', 'SOC']],
    ['été et', { words: 'et', isWholeWords: true }, ['et']],
    ['{brand} is a brand', { words: 'brand' }, ['brand']],
    ['{brand} is a brand', { words: '{brand} is' }, ['{brand} is']],
    ['a b', { words: ' ' }, []],
  ])('in %j, %j', (text, query, marked) => {
    expect(spansIn(text, query).map((span) => text.slice(...span))).toEqual(marked);
  });

  test('finds the brand’s name where the text says {brand}, also on a hidden page', () => {
    const outline = after(careers('Join {brand} now.'), { type: 'hide', ids: ['careers'], isHidden: true });
    const [hit, ...others] = found(outline, { words: 'join zenith labs now' });
    expect(hit).toMatchObject({ shown: 'Join Zénith Labs now.', language: 'en', spans: [[0, 20]] });
    expect([isUnseen(hit.part), others]).toEqual([true, []]);
  });

  test('reaches pages, menus, lists, the form and the PDFs', () => {
    const topOf = (part) => (part.parent.part.parent ? topOf(part.parent.part) : part.parent.slot.name);
    const tops = new Set(found(untouched, { words: 'e' }).map(({ part }) => topOf(part)));
    expect([...tops].sort()).toEqual(['collections', 'documents', 'leadForm', 'navigation', 'pages']);
  });
});

describe('replacing', () => {
  test('a term of all three languages is replaced in all, and leaves nothing to translate', () => {
    const { applied, doubtful } = replacing(untouched, { words: 'SOCaaS' }, 'Watchtower');
    const outline = applied(doubtful);
    expect(found(outline, { words: 'SOCaaS' })).toEqual([]);
    expect(gapsIn(outline, ['fr', 'ar'], Object.values(shipped))).toEqual([]);
  });

  test('a translation without the words goes stale, unless the meaning is said to be the same', () => {
    const { applied, doubtful } = replacing(
      careers('In Zarzis.', 'À Zarzis.', 'في جرجيس.'),
      { words: 'Zarzis' },
      'Gabès',
    );
    expect(summaries(applied())).toEqual(['original In Gabès.', 'current À Gabès.', 'stale في جرجيس.']);
    expect(summaries(applied(doubtful))[2]).toBe('current في جرجيس.');
  });

  test('a translation that was left out stays current, as do all when only capitals change', () => {
    const outline = careers('In zarzis.', 'À zarzis.', 'في جرجيس.');
    const { applied } = replacing(outline, { words: 'zarzis' }, 'Zarzis', ['careers:summary@fr']);
    expect(summaries(applied())).toEqual(['original In Zarzis.', 'current À zarzis.', 'current في جرجيس.']);
  });

  test('a stale translation is named, and does not become current', () => {
    const { applied, ofSummary } = replacing(
      set(careers('Old.', 'À Zarzis.'), 'In Zarzis.'),
      { words: 'Zarzis' },
      'Gabès',
    );
    expect(ofSummary[1].error).toEqual({ code: 'stale' });
    expect(summaries(applied())[1]).toBe('stale À Zarzis.');
  });

  test.each([
    ['A zork. Zork!', 'zork', '$& \\1 thing', { value: { text: 'A $& \\1 thing. $& \\1 thing!' } }],
    ['A zork. Zork!', 'zork', 'thing', { value: { text: 'A thing. Thing!' } }],
    ['A zork of {brand}', 'zork of {brand}', 'thing', { error: { code: 'loses-placeholder' } }],
    ['By {brand}', 'Zenith', 'Nadir', { error: { code: 'in-placeholder' } }],
    ['Zork', 'zork', ' ', { error: { code: 'empty' } }],
    ['zork zork', 'zork', 'x'.repeat(2000), { error: { code: 'too-long', length: 4001, limit: 4000 } }],
  ])('in %j, %j', (text, words, replacement, outcome) => {
    expect(replacing(careers(text), { words }, replacement).ofSummary).toMatchObject([outcome]);
  });

  test('a menu entry that is renamed with its page goes on following it', () => {
    const versions = versionsOf(untouched, shipped);
    const label = versions.find(
      ({ part, field, text }) => part.follows[field.name]?.from.values.title === text,
    );
    const page = label.part.follows[label.field.name].from;
    const renamed = versions
      .filter((version) => [textId(label), `${page.id}:title`].includes(textId(version)))
      .map((version) => ({ version, text: `New ${version.language}` }));
    const outline = after(untouched, rewording(untouched, shipped, renamed).change);
    expect(Object.keys(outline.edits)).toEqual([page.id]);

    const [english, french] = [`${page.id}:title@en`, `${textId(label)}@fr`].map((id) =>
      renamed.find(({ version }) => versionId(version) === id),
    );
    const { change: step, overtaken } = rewording(untouched, shipped, [english, french]);
    expect(overtaken).toEqual([french]);
    expect(after(untouched, step).parts.get(label.part.id).values[label.field.name]).toBe('New en');
  });
});

test('two texts differ from their first unlike word to their last', () => {
  expect(differences('We stop all attacks now', 'We stop most attacks now')).toEqual({
    removed: [8, 11],
    added: [8, 12],
  });
  expect(differences('', 'New')).toEqual({ removed: [0, 0], added: [0, 3] });
});
