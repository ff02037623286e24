import { describe, expect, test } from 'vitest';
import { samplesIn } from '@shared/brand/samples';
import { afterChange, change } from '@shared/content/changes';
import { claims, claimsIn, openClaims } from '@shared/claims/claims';
import { changingFigures, figureIn, hiding, keeping, restoring, takingBack } from '@shared/claims/answers';
import { gapsIn } from '@shared/content/gaps';
import { addingPage } from '@shared/content/new-parts';
import { outlineOf, type Outline } from '@shared/content/outline';
import { confirmations } from '@shared/content/overlay';
import { resolve } from '@shared/content/resolve';
import { content } from '@shared/content/site';
import { languages, translatedLanguages } from '@shared/language';
import { withDefaults } from '@shared/settings/settings';
import { bundledTranslations, readBundledContent } from '../../../src/main/content/bundled-site';
import { nodesIn } from '../content/bundled';

const bundled = readBundledContent('resources');
const translationInto = bundledTranslations('resources');
const shipped = translatedLanguages.map(translationInto);
const untouched = outlineOf(bundled, {});
const settings = withDefaults({}, 'Stand');

const set = (id, values, language?) => ({ type: 'set', id, values, language });
const hide = (...ids) => ({ type: 'hide', ids, isHidden: true });

/** A step may be a function of the outline before it. Each passes the schema, as it must on its way to main. */
function after(...steps): Outline {
  return steps.reduce((outline, step) => {
    const outcome = afterChange(outline, change.parse(typeof step === 'function' ? step(outline) : step));
    if (!outcome.ok) throw new Error(outcome.error.code);
    return outcome.value;
  }, untouched);
}

const standing = (outline, id, read = languages) =>
  claimsIn(outline, read, shipped).find(({ claim }) => claim.id === id);
const stateOf = (outline, id, read?) => standing(outline, id, read).state;
const keep = (id) => (outline) => keeping(outline, standing(outline, id));
const hideClaim = (id) => (outline) => hiding([standing(outline, id)], shipped);
const invented = (outline) =>
  samplesIn(outline, settings, shipped)
    .filter(({ left }) => left)
    .map(({ id }) => id);
const startClean = (outline) => hiding(openClaims(outline, languages, shipped), shipped, invented(outline));

const seenIn = (outline, language) => resolve(outline, { translation: translationInto(language) });
function readings(outline, ...spots: [id: string, field: string][]) {
  return languages.flatMap((language) => {
    const nodes = nodesIn(seenIn(outline, language));
    return spots.map(([id, field]) => nodes.find((node) => node.id === id)?.[field]);
  });
}

const rate = ['home.why-choose.threat-detection-rate', 'socaas.hero.threat-detection-rate'];

describe('a claim is open', () => {
  test('as shipped, unless it lies inside a sample', () => {
    const outside = claims.filter(({ kind }) => kind !== 'case' && kind !== 'partnership');
    expect(openClaims(untouched, languages, shipped).map(({ claim }) => claim)).toEqual(outside);
  });

  test('while any place still makes it, however it is punctuated', () => {
    expect(stateOf(after(set(rate[0], { value: '91%' })), 'detection-rate')).toBe('open');
    expect(stateOf(after(...rate.map((id) => set(id, { value: '97 %.' }))), 'detection-rate')).toBe('open');
    expect(stateOf(after(...rate.map((id) => set(id, { value: '97.5%' }))), 'detection-rate')).toBe('gone');
  });

  test('while one language that visitors are offered still makes it', () => {
    const outline = after(
      ...rate.map((id) => set(id, { value: '91%' })),
      set(rate[0], { value: '97 %' }, 'fr'),
    );
    expect(standing(outline, 'detection-rate').mentions).toMatchObject([{ says: { fr: '97 %' } }]);
    expect(stateOf(outline, 'detection-rate', ['en', 'ar'])).toBe('gone');
  });

  test('in a copy once that is shown, but not in a hidden page or a PDF that is not offered', () => {
    const copy = (outline) =>
      addingPage(outline, {
        id: 'own',
        type: 'service',
        name: 'Ours',
        language: 'en',
        copied: outline.parts.get('vciso'),
      });
    const steps = [copy, hide('vciso', 'home.features.certified-experts')];
    expect(stateOf(after(...steps), 'staff-certifications')).toBe('gone');
    const shown = [...steps, { type: 'hide', ids: ['own'], isHidden: false }];
    expect(stateOf(after(...shown), 'staff-certifications')).toBe('open');
    expect(JSON.stringify(seenIn(after(...shown, hideClaim('staff-certifications')), 'fr'))).not.toContain(
      'CISSP',
    );

    const inPdfs = (outline) =>
      standing(outline, 'round-the-clock').mentions.filter(({ part }) => part.id.startsWith('document.'));
    expect(inPdfs(untouched)).toHaveLength(1);
    expect(inPdfs(after(hide('resource.first-hour-incident-checklist')))).toEqual([]);
  });

  test('once a vendor has a real name over the sample’s partnership level', () => {
    const named = set('vendor.borjavex', { name: 'Acme' });
    expect(stateOf(after(named), 'partnership-levels')).toBe('open');
    expect(after(named, hideClaim('partnership-levels')).parts.get('vendor.borjavex').values).toMatchObject({
      partnership: 'Technology Vendor',
    });
  });
});

describe('keeping', () => {
  test('changes nothing that visitors see, is no conflict, and can be taken back', () => {
    const outline = after(keep('iso-27001'));
    expect([stateOf(outline, 'iso-27001'), outline.conflicts]).toEqual(['kept', []]);
    expect(resolve(outline)).toEqual(resolve(untouched));
    expect(after(keep('iso-27001'), takingBack(standing(outline, 'iso-27001').claim)).edits).toEqual({});
  });

  test('does not cover what was hidden at the time', () => {
    const badge = 'vciso.certifications.certified-cloud-security';
    const steps = [hide(badge), keep('staff-certifications')];
    expect(stateOf(after(...steps), 'staff-certifications')).toBe('kept');
    expect(stateOf(after(...steps, { type: 'revert', id: badge }), 'staff-certifications')).toBe('open');
  });

  test('lapses when a release changes the statement', () => {
    const kept = after(keep('prices')).edits[confirmations].prices;
    const earlier = { [confirmations]: { prices: { ...kept, was: 'It costs $50.' } } };
    expect(stateOf(outlineOf(bundled, earlier), 'prices')).toBe('open');
  });
});

describe('changing a figure', () => {
  const retype =
    (id, ...typed) =>
    (outline) => {
      const own = standing(outline, id);
      const wordings = typed.map((text, at) =>
        Object.fromEntries(
          languages.map((language) => [language, figureIn(language, text, own.claim.figures[at])]),
        ),
      );
      return changingFigures(outline, own, wordings, shipped);
    };

  test('changes it in every place and language, hidden ones too, and leaves nothing to translate', () => {
    const outline = after(hide('socaas'), retype('detection-rate', '92.5%'), {
      type: 'hide',
      ids: ['socaas'],
      isHidden: false,
    });
    expect(readings(outline, [rate[1], 'value']).join('|').replace(/\s/g, ' ')).toBe('92.5%|92,5 %|92,5%');
    expect([stateOf(outline, 'detection-rate'), gapsIn(outline, languages, shipped)]).toEqual(['gone', []]);
  });

  test('changes prices inside their sentence, even where one takes the other’s number', () => {
    const outline = after(retype('prices', '$250', '1,900 TND'));
    const [english, french] = readings(outline, ['mssp.pricing', 'intro']);
    expect(english).toContain('$250 per month up to 1,900 TND per user');
    expect(french).toMatch(/de 250\s\$ par mois à 1\s900 TND par/);
    expect(stateOf(outline, 'prices')).toBe('kept');
  });
});

describe('hiding', () => {
  test('keeps the rest of a paragraph, in each language, and the other claim that it makes', () => {
    const outline = after(hideClaim('based-in-tunisia'));
    expect(readings(outline, ['home.welcome', 'text'])).toEqual([
      expect.stringMatching(/^We are a managed security services provider, working for/),
      expect.stringMatching(/^Nous fournissons/),
      expect.stringMatching(/^نحن مزوّد خدمات أمن مُدارة، نعمل/),
    ]);
    expect([stateOf(outline, 'based-in-tunisia'), stateOf(outline, 'sectors')]).toEqual(['gone', 'open']);
  });

  test('takes only the claim’s sentence out of the admin’s own words', () => {
    const outline = after(
      set('home.welcome', { text: 'We are Acme. Tunisia is home. Come in.' }),
      hideClaim('based-in-tunisia'),
    );
    expect(readings(outline, ['home.welcome', 'text'])).toEqual(Array(3).fill('We are Acme. Come in.'));
  });

  test.each(['round-the-clock', 'prices', 'staff-certifications'])('%s can be put back as it came', (id) => {
    const putBack = (outline) => restoring(outline, standing(outline, id).claim);
    expect(after(hideClaim(id), putBack).edits).toEqual({});
  });
});

describe('starting clean', () => {
  const clean = after(startClean);

  test('leaves no claim, no sample and nothing to translate', () => {
    expect(claimsIn(clean, languages, shipped).filter(({ state }) => state !== 'gone')).toEqual([]);
    expect([invented(clean), gapsIn(clean, languages, shipped), clean.conflicts]).toEqual([[], [], []]);
  });

  test.each(languages)(
    'leaves a valid site in %s without the sample’s figures, or links to pages that show nothing',
    (language) => {
      const { site, documents } = seenIn(clean, language);
      const words = JSON.stringify(content.parse({ ...site, documents }), (key, value) =>
        ['id', 'vendors', 'vendorCategories'].includes(key) ? undefined : value,
      );
      expect(words).not.toMatch(/%|\$|24\/7|CISSP|Zarq|[Ss]ample [Cc]ase|Free|gratuit|مجاني/);
      expect(words).not.toMatch(/"to":"\/(cases|hall-of-fame|customer-success|vendors)"/);
      expect(site.pages.filter((page) => page.isUnlisted).map(({ path }) => path)).toEqual([
        '/cases',
        '/customer-success',
        '/hall-of-fame',
        '/vendors',
      ]);
    },
  );

  test('spares what was kept', () => {
    expect(stateOf(after(keep('round-the-clock'), startClean), 'round-the-clock')).toBe('kept');
  });

  test('lets a page come back with the first entry of the admin’s own', () => {
    const client = {
      type: 'add',
      parent: 'collections',
      slot: 'clients',
      parts: [{ id: 'own', values: { name: 'Acme' } }],
    };
    const { quickLinks } = resolve(after(startClean, client)).site.navigation;
    expect(quickLinks.map(({ to }) => to)).toContain('/hall-of-fame');
  });
});

describe('a story', () => {
  const id = 'story.zarqelia';
  const { results, representative } = untouched.parts.get(id).values;
  const own = {
    name: 'Cap Bank',
    testimonial: 'They came at once.',
    results: 'Audit passed in 9 weeks.',
    representative: 'Leila Sample, CISO',
  };
  const isSample = (...steps) => invented(after(...steps)).includes(id);

  test('is a sample until its name, quote, results and signatory are all really different', () => {
    expect(isSample(set(id, own))).toBe(false);
    for (const left of [
      { results: `${results}.` },
      { results: 'Now 100% compliant, with 62% less noise.' },
      { representative: representative.replace('Chief', 'Deputy') },
      { name: 'Zarqelia Group' },
    ])
      expect(isSample(set(id, { ...own, ...left }))).toBe(true);
  });

  test('stays one in a language whose invented quote was called still right', () => {
    const [, french] = readings(untouched, [id, 'testimonial']);
    const steps = [set(id, own), set(id, { testimonial: french }, 'fr')];
    expect(readings(after(...steps), [id, 'sample'])).toEqual([false, true, false]);
    expect(isSample(...steps)).toBe(true);
  });

  test('then has its project to confirm', () => {
    expect(stateOf(after(set(id, own)), 'story-projects')).toBe('open');
  });
});

describe('a case study', () => {
  const id = 'case-ransomware';
  const marks: [string, string][] = [
    [`${id}.hero`, 'eyebrow'],
    ['cases.studies.recovering-from-ransomware', 'label'],
    ['attract.ransomware', 'label'],
    ['cases.featured', 'text'],
  ];
  const marked = (outline) => readings(outline, ...marks).filter((text) => /sample|exemple|مثال/i.test(text));
  const told = [
    set(id, { summary: 'How a port got back to work.' }),
    set(`${id}.hero`, { title: 'A port under attack', intro: 'The cranes stopped on a Friday.' }),
  ];
  const figures = untouched.parts
    .get(`${id}.results`)
    .children.items.map((item, at) => set(item.id, { value: `${at + 2} days` }));

  test('keeps its mark everywhere until its results are replaced, even if the mark is typed over', () => {
    const outline = after(
      ...told,
      set(`${id}.hero`, { eyebrow: 'Client story' }),
      set('attract.ransomware', { label: 'Ours' }),
    );
    expect(invented(outline)).toContain(id);
    expect(marked(outline)).toHaveLength(12);
  });

  test('then loses it everywhere, and what is left of the sample’s telling is a claim', () => {
    const outline = after(...told, ...figures);
    expect([invented(outline).includes(id), marked(outline)]).toEqual([false, []]);
    expect(stateOf(outline, id)).toBe('open');
    expect(stateOf(after(...told, ...figures, hideClaim(id)), id)).toBe('gone');
  });

  test('takes its retelling on Cases with it when it is hidden', () => {
    expect(readings(after(hide(id)), ['cases.featured', 'title'])).toEqual(Array(3).fill(undefined));
  });
});
