import { expect } from '@playwright/test';
import { seriousFindings } from '../support/accessibility';
import { sizes, visit } from '../support/launch';
import { routes } from '../support/site';
import { test } from '../support/stand';

function inspect(smallestText: number) {
  const width = document.documentElement.clientWidth;
  const describe = (element: Element) => element.outerHTML.slice(0, 160);
  const shown = (selector: string) =>
    [...document.querySelectorAll(selector)].filter(
      (element) =>
        element.checkVisibility({ visibilityProperty: true }) && !element.closest('[aria-hidden=true]'),
    );
  const isCutOff = (element: Element) =>
    element.getBoundingClientRect().right > width + 1 || element.scrollWidth > element.clientWidth + 2;
  return {
    headings: [document.querySelectorAll('h1').length, document.querySelectorAll('main h1').length],
    scrollsSideways: document.documentElement.scrollWidth > width,
    cutOff: shown(':is(h1, h2, h3, p, td, strong):not([aria-roledescription=slide] *)')
      .filter(isCutOff)
      .map(describe),
    brokenImages: [...document.images].filter((image) => image.naturalWidth === 0).map(describe),
    smallControls: shown(
      'a, button, select, textarea, [role=tab], input:not([type=checkbox]), label:has(input)',
    )
      .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44)
      .map(describe),
    smallText: shown('body *:not(svg *, [aria-hidden=true])')
      .filter(({ childNodes }) => [...childNodes].some((node) => node instanceof Text && node.data.trim()))
      .filter((element) => parseFloat(getComputedStyle(element).fontSize) < smallestText)
      .map(describe),
    placeholders: document.body.innerText.match(/\{\w+\}/g),
  };
}

for (const [name, size] of Object.entries(sizes)) {
  test(`every page is whole, accessible and offline in ${name}`, async ({ stand }) => {
    test.setTimeout(300_000);
    await stand.configure({ 'kiosk.idleSeconds': 3600 });
    const { page, errors } = await (name === 'phone' ? stand.open({ size }) : stand.openKiosk({ size }));
    // A word in the middle of fading in has no fixed contrast to measure.
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const requests: string[] = [];
    page.on('request', (request) => requests.push(request.url()));

    for (const path of [...routes, '/no-such-page']) {
      await visit(page, path);
      expect.soft(await page.evaluate(inspect, name === 'phone' ? 12 : 18), path).toEqual({
        headings: [1, 1],
        scrollsSideways: false,
        cutOff: [],
        brokenImages: [],
        smallControls: [],
        smallText: [],
        placeholders: null,
      });
      expect.soft(await seriousFindings(page), path).toEqual([]);
    }
    expect(requests.filter((url) => !url.startsWith('vitrine://app/'))).toEqual([]);
    expect(errors).toEqual([]);
  });
}
