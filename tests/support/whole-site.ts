// Reads all that a visitor or an audience can, from a running app whose content is not known beforehand.

import { expect, type ElectronApplication, type Page } from '@playwright/test';
import { languageTable, type Language } from '@shared/language';
import { withoutIsolates } from '@shared/text-direction';
import { button } from './journeys';
import { visit } from './launch';
import { pdfPages } from './pdf';
import { windowOf } from './stage';
import { tap } from './touch';

/** Texts, by where each was read. */
export type Reading = Record<string, string>;

export const plain = (text: string) => withoutIsolates(text).normalize('NFKC').replace(/\s+/g, ' ');

/** `textContent` would run a figure into the words beside it, and `innerText` leaves out what is folded away. */
function textOf(element: Element) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const texts: string[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode.textContent);
  return texts.join(' ');
}

const siteIn = async (page: Page, language: Language) =>
  (await page.evaluate((input) => window.vitrine.invoke('site.get', input), { language })).site;

export async function everyPage(page: Page, language: Language) {
  await tap(button(page.getByRole('banner'), languageTable[language].name));
  await expect(page.locator('html')).toHaveAttribute('lang', language);
  const reading: Reading = {};
  for (const { path } of (await siteIn(page, language)).pages) {
    await visit(page, path);
    reading[path] = plain(await page.locator('body').evaluate(textOf));
  }
  return reading;
}

export async function everySlide(app: ElectronApplication, staff: Page, language: Language) {
  const reading: Reading = {};
  const { tours } = await staff.evaluate(() => window.vitrine.invoke('tours.list'));
  for (const { id } of tours) {
    await staff.evaluate((tour) => window.vitrine.invoke('tours.present', tour), { id, language });
    const audience = await windowOf(app, 'audience');
    const { slides } = await audience.evaluate(() => window.vitrine.invoke('stage.view'));
    for (const [index, { content }] of slides.tour.entries()) {
      // It is a picture of one of the PDFs' pages.
      if (content.layout === 'pdf') continue;
      await audience.evaluate((move) => window.vitrine.invoke('stage.move', move), { type: 'go', index });
      const slide = audience.locator(
        `[data-on-show=true][data-place="${id} ${index}"] [data-slide][aria-busy=false]:lang(${language})`,
      );
      reading[`${id}, slide ${index + 1}`] = plain(await slide.evaluate(textOf));
    }
  }
  return reading;
}

export async function everyPdf(page: Page, language: Language) {
  const reading: Reading = {};
  for (const { id } of (await siteIn(page, language)).collections.resources) {
    const bytes = await page.evaluate(
      async (edition) => (await window.vitrine.invoke('resources.read', edition)).value.toBase64(),
      { id, language },
    );
    reading[id] = plain((await pdfPages(Buffer.from(bytes, 'base64'), ' ')).join(' '));
  }
  return reading;
}
