import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Locator, type Page } from '@playwright/test';
import { languages, languageTable } from '../../src/shared/language';
import { timings } from '../../src/shared/timings';
import { answerOpenDialog, openDesk, saveAs } from '../support/desk-window';
import { button, field, link } from '../support/journeys';
import { projectRoot } from '../support/launch';
import { pdfPages } from '../support/pdf';
import { Stand, test as base } from '../support/stand';
import { tap } from '../support/touch';
import { videoPath } from '../support/videos';
import { everyPage, everyPdf, everySlide, plain, type Reading } from '../support/whole-site';

// What reads as a claim is said here, and owes nothing to the product's own list of claims.
const figures = [
  /[$€£] ?\d+|\d+ ?(?:[$€£]|دولار)/,
  /\d+(?:[.,]\d+)? ?[%+]|[%+]\d+(?:[.,]\d+)?/,
  /(?<![\d-])\d+ ?(?:min|hours?|heures?|days?|jours?|years?|ans\b|دقيق|دقائق|ساع|يوم|أيام|سن)/,
  // A PDF gives Arabic words from left to right.
  /دقيقة 15\b|دولار\S* \d+/,
  /24 ?(?:h\s?)?\/ ?(?:7|24)|\b365\b|\b1[,. ]200\b|\b450\b|\b99[.,]8\b/,
];
const certifications =
  /\b(?:CISSP|CISM|CISA|CRISC|CCSP|CEH|OSCP|SOC 2|HIPAA|SOX|GLBA|FFIEC|FISMA|Platinum)\b|27001|[Cc]ertifi(?:ed|é)/;
const claimLike = new RegExp([...figures, certifications].map(({ source }) => source).join('|'), 'g');

/** The one that is kept, the one that is changed, and our phone's country. */
const ours = /^(?:50 ?\+|\+50|20 ?(?:min|دقيق)|\+33)$/;

/** Advice, the law and standards, by where they are named. */
const notAboutUs: Record<string, RegExp> = {
  '/services/advisory-consulting': /^27001/,
  '/services/governance-risk': /^27001/,
  '/services/incident-response': /^72 /,
  '/services/vulnerability-management': /^30 /,
  'incident-response': /^72 /,
  'resource.first-hour-incident-checklist': /^(?:[136]0|72|[12]) /,
  'resource.zero-trust-roadmap': /^90 /,
};

const unconfirmedIn = (reading: Reading) =>
  Object.entries(reading).flatMap(([place, text]) =>
    [...text.matchAll(claimLike)]
      .filter(([found]) => !ours.test(found) && !notAboutUs[place.split(',')[0]]?.test(found))
      .map(
        ({ 0: found, index }) => `${place}: ${found} in “${text.slice(Math.max(0, index - 40), index + 40)}”`,
      ),
  );

const service = { en: 'Industrial Shield', fr: 'Bouclier industriel' };
const study = { en: 'A port that kept moving', fr: 'Un port resté ouvert' };

const formOf = (staff: Page) => staff.getByRole('region', { name: 'Form' });
const box = (scope: Locator, name: string | RegExp) => scope.getByRole('textbox', { name });
const group = (staff: Page, name: string) => formOf(staff).getByRole('group', { name });

async function setBrand(staff: Page, page: Page) {
  await tap(button(staff, 'Brand'));
  await field(staff, 'Company name').fill('Acme Defence');
  await field(staff, 'Add your logo…').setInputFiles(join(projectRoot, 'tests/fixtures/pictures/flag.gif'));
  await expect(link(page.getByRole('banner'), 'Acme Defence').locator('img')).toBeVisible();
  await tap(button(staff, 'Orange'));
  await expect(page.locator('html')).toHaveCSS('--primary', '#ff9440');
  const details = {
    Phone: '+33 1 99 00 12 34',
    'E-mail': 'hello@acme.example',
    Latitude: '45.76',
    Longitude: '4.83',
    Address: 'Quai Sample, Lyon',
  };
  for (const [label, value] of Object.entries(details)) await field(staff, label).fill(value);
  await field(staff, 'Address').blur();
  await expect(page.getByRole('contentinfo')).toContainText(details.Address);
}

/** Answers with the number of actions, apart from typing. */
async function addService(staff: Page, page: Page) {
  const form = formOf(staff);
  const footerLink = link(page.getByRole('contentinfo'), service.en);
  let actions = 0;
  const act = (target: Locator) => tap(target).then(() => actions++);
  async function write(target: Locator, words: string) {
    await act(target);
    await expect(target).toBeFocused();
    await target.fill(words);
  }

  await act(button(staff, 'Content'));
  await act(button(staff, 'Add a page…'));
  await expect(field(staff, 'Name')).toBeFocused();
  await field(staff, 'Name').fill(service.en);
  await act(button(staff, 'Add the page'));
  await expect(box(form, /^Summary/)).toBeFocused();
  await box(form, /^Summary/).fill('We keep plants and pipelines running.');
  await write(group(staff, 'What it is').getByRole('textbox'), 'We watch the plant.');
  for (const [at, title] of ['Survey', 'Watch', 'Drill'].entries()) {
    await write(box(group(staff, `Item ${at + 1}`), 'Title'), title);
    await write(box(group(staff, `Item ${at + 1}`), 'Text'), `${title} is what we do.`);
  }
  await expect(form.getByText('It is ready to be shown.')).toBeVisible();
  await expect(footerLink).toHaveCount(0);
  await act(button(form, 'Show it'));
  await expect(footerLink).toBeVisible();
  return actions;
}

async function addCaseStudy(staff: Page) {
  const form = formOf(staff);
  await tap(button(staff, 'All content'));
  await tap(button(staff, 'Add a page…'));
  await tap(button(staff.getByRole('dialog'), 'Case study'));
  await expect(button(staff.getByRole('dialog'), 'Case study')).toHaveAttribute('aria-pressed', 'true');
  await field(staff, 'Name').fill(study.en);
  await tap(button(staff, 'Add the page'));
  await expect(box(form, /^Summary/)).toBeFocused();
  await box(form, /^Summary/).fill('The cranes never stopped.');
  await group(staff, 'The challenge').getByRole('textbox').fill('A flat network.');
  await group(staff, 'What we did').getByRole('textbox').fill('We divided it.');
  await expect(form.getByText('If you show it now, it goes without “The results”.')).toBeVisible();
  await tap(button(form, 'Show it'));
  await expect(form.getByText('Not filled in, so visitors do not see')).toBeVisible();
}

async function translate(staff: Page, french: Record<string, string>) {
  await tap(button(staff, 'All content'));
  await tap(staff.getByRole('button', { name: /^To translate/ }));
  for (const [original, words] of Object.entries(french)) {
    const card = staff
      .locator('section')
      .filter({ has: staff.getByText(original, { exact: true }) })
      .last();
    await box(card, 'French').fill(words);
    await box(card, 'French').blur();
  }
  await tap(button(staff, 'Pages and lists'));
}

async function addVideo(staff: Page) {
  await tap(staff.getByRole('button', { name: /^Menus and footer/ }).first());
  await field(staff, 'Add a video…').setInputFiles(videoPath('ten-minutes.mp4'));
  await expect(group(staff, 'Poster field').locator('img')).toBeVisible();
  await expect(formOf(staff).getByText('It is ready to be shown.')).toBeVisible();
  await tap(button(formOf(staff), 'Show it'));
  await expect(button(staff, 'Hide Ten Minutes')).toBeVisible();
}

async function reviewClaims(staff: Page) {
  const statement = staff
    .getByRole('region', { name: 'Review of claims' })
    .getByRole('heading', { level: 2 });
  // A second tap in one spot would be taken for the rest of a double tap.
  const press = (name: string) => button(staff, name).first().click();
  async function answer(words: string, give: () => Promise<void>) {
    await staff.getByRole('button', { name: words }).click();
    await expect(statement).toContainText(words);
    await give();
    await expect(statement).not.toContainText(words);
    await press('Finish later');
  }

  await press('All content');
  await staff.getByRole('button', { name: /^Still sample or unconfirmed/ }).click();
  await answer('We protect over 50 businesses', () => press('Keep'));
  await answer('We respond in 15 minutes', async () => {
    await press('Change');
    await field(staff, 'Average response time').fill('20 min');
    await expect(field(staff, 'In Arabic')).toHaveValue('20 دقيقة');
    await press('Change it everywhere');
  });
  await answer('Managed security costs', () => press('Hide'));
  await press('Start clean');
  await press('Hide them all');
  await expect(staff.getByText('No samples are left')).toBeVisible();
}

const test = base.extend<{ source: Stand }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async source({}, use) {
    const source = new Stand();
    await use(source);
    await source.tearDown();
  },
});

test('a marketer makes it theirs, and an empty unit with their pack claims nothing else', async ({
  source,
  stand,
}) => {
  test.setTimeout(540_000);
  const pack = join(stand.scratch, 'acme.zip');
  const slowly = { timeout: 90_000 };

  await test.step('a brand, pages, a video and the claims go into a pack', async () => {
    await source.setPin();
    // The pack carries these to the unit, which must neither lock nor reset while it is read.
    await source.configure({ 'staff.lockSeconds': 3000, 'kiosk.idleSeconds': 3600 });
    const { app, page, staff, errors } = await openDesk(source);
    await setBrand(staff, page);
    expect(await addService(staff, page)).toBeLessThanOrEqual(15);
    await addCaseStudy(staff);
    await translate(staff, {
      [service.en]: service.fr,
      'We watch the plant.': 'Nous veillons sur l’usine.',
      [study.en]: study.fr,
      'We divided it.': 'Nous l’avons cloisonné.',
    });
    await addVideo(staff);
    await reviewClaims(staff);

    await tap(button(staff, 'Packs'));
    await tap(button(staff, 'Save a pack…'));
    await expect(field(staff, 'Name of the pack')).toHaveValue('Acme Defence');
    await field(staff, 'Name of the pack').fill('Spring show');
    await saveAs(app, staff.getByRole('dialog'), pack);
    await expect(staff.getByText('Saved the pack')).toBeVisible(slowly);
    expect(errors).toEqual([]);
    await source.closeAll();
  });

  await stand.setPin();
  const { app, page, staff, errors } = await openDesk(stand);

  await test.step('the unit takes the pack, and Ready gives the all-clear', async () => {
    await answerOpenDialog(app, pack);
    await tap(button(staff, 'Packs'));
    await tap(button(staff, 'Choose a pack…'));
    await tap(button(staff, 'Apply this pack'));
    await expect(staff.getByText('Spring show is in place.').first()).toBeVisible(slowly);
    await expect(page.locator('html')).toHaveCSS('--primary', '#ff9440');
    await tap(button(staff, 'Ready'));
    const row = (name: string) => staff.getByRole('listitem', { name, exact: true });
    await expect(row('Sample content')).toContainText('None is left, and no claim', slowly);
    await expect(row('Content pack')).toContainText('Spring show');
  });

  const handouts: Reading = {};
  await test.step('a handout is saved in each language', async () => {
    await tap(button(staff, 'Tours'));
    for (const language of languages) {
      const [file, dialog] = [join(stand.scratch, `${language}.pdf`), staff.getByRole('dialog')];
      await tap(button(staff, languageTable[language].name));
      await expect(button(staff, languageTable[language].name)).toHaveAttribute('aria-pressed', 'true');
      await tap(button(staff, 'Save handout…').first());
      await saveAs(app, dialog, file);
      await expect(dialog).toContainText('The handout is saved', slowly);
      handouts[language] = plain((await pdfPages(readFileSync(file), ' ')).join(' '));
      await staff.keyboard.press('Escape');
      await expect(dialog).toBeHidden();
    }
  });

  await page.setViewportSize({ width: 1400, height: 800 });
  const read = {};
  for (const language of languages) {
    await test.step(`every page and PDF in ${languageTable[language].label}`, async () => {
      read[language] = { pages: await everyPage(page, language), pdfs: await everyPdf(page, language) };
    });
  }
  for (const language of languages) {
    const { pages, pdfs } = read[language];
    const slides = await test.step('every slide', () => everySlide(app, staff, language));
    const handout = { 'overview, handout': handouts[language] };
    expect.soft(unconfirmedIn({ ...pages, ...slides, ...pdfs, ...handout }), language).toEqual([]);

    const allOf = (reading: Reading) => Object.values(reading).join(' ');
    for (const text of [pages['/'], allOf(slides), allOf(handout)]) {
      expect.soft(text, language).toMatch(/50 ?\+|\+50/);
      expect.soft(text, language).toMatch(language === 'ar' ? /20 دقيقة|دقيقة 20/ : /20 min/);
    }
    expect(Object.keys(pdfs)).toHaveLength(7);
    for (const text of Object.values(pdfs)) expect.soft(text).toContain('Acme Defence');
    expect.soft(pages['/services']).toContain(service[language] ?? service.en);
    expect.soft(pages['/cases']).toContain(study[language] ?? study.en);
    for (const words of language === 'fr'
      ? ['Nous veillons', 'cloisonné.']
      : ['We watch the', 'We divided it.'])
      expect.soft(allOf(pages)).toContain(words);
  }
  expect(errors).toEqual([]);
  await stand.closeAll();

  await test.step('doctor agrees', async () => {
    const { code, stdout } = await stand.command(['doctor']);
    expect(stdout).toMatch(/OK +Sample content +None is left/);
    expect(stdout).toMatch(/OK +Content pack[^]*Spring show/);
    expect(code).toBe(0);
  });

  await test.step('the attract loop comes to the video, and plays it in silence', async () => {
    const kiosk = (await stand.open({ args: ['--kiosk'], size: { width: 1280, height: 720 } })).page;
    await kiosk.clock.install();
    await kiosk.emulateMedia({ reducedMotion: 'reduce' });
    await kiosk.reload();
    await expect(button(kiosk, 'Pause motion')).toHaveAttribute('aria-pressed', 'true');
    await tap(button(kiosk, 'Pause motion'));
    await expect(button(kiosk, 'Pause motion')).toHaveAttribute('aria-pressed', 'false');
    async function turnUntilPlaying() {
      const [film] = await kiosk
        .locator('video')
        .evaluateAll((all: HTMLVideoElement[]) =>
          all.map(({ muted, currentTime }) => ({ muted, hasMoved: currentTime > 0 })),
        );
      if (!film) await kiosk.clock.fastForward(timings.attractSlide);
      return film;
    }
    await expect
      .poll(turnUntilPlaying, { ...slowly, intervals: [100] })
      .toEqual({ muted: true, hasMoved: true });
  });
});
