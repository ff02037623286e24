import type { Page } from '@playwright/test';
import axe from 'axe-core';

/** axe's serious and critical findings, as lines that say where. */
export async function seriousFindings(page: Page) {
  // Once a page: sending axe's megabyte for each check would take longer than the check.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async () =>
    (await window.axe.run({ resultTypes: ['violations'] })).violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
      ),
  );
}
