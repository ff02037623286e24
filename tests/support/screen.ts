import { execFileSync } from 'node:child_process';
import { expect, type ElectronApplication, type Locator } from '@playwright/test';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';

/** What a phone would read from this part of the screen. */
export async function scan(code: Locator) {
  await code.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const { data, width, height } = PNG.sync.read(await code.screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

export async function expectAbove(upper: Locator, lower: Locator) {
  const edge = (target: Locator, side: 'top' | 'bottom') =>
    target.evaluate((element, name) => element.getBoundingClientRect()[name], side);
  await expect.poll(() => edge(upper, 'bottom')).toBeLessThan(await edge(lower, 'top'));
}

/** Real input, which passes through the window manager and Electron's own shortcuts. */
export function xdotool(...args: string[]) {
  return execFileSync('xdotool', args, { encoding: 'utf8' });
}

/** Asks through main, which still works after a crash has cut Playwright off from the page. */
export function visitorText(app: ElectronApplication): Promise<string> {
  return app.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows().find((window) => !window.getParentWindow())!;
    if (webContents.isCrashed() || webContents.isLoading()) return '';
    const silence = new Promise((resolve) => setTimeout(resolve, 500, ''));
    return Promise.race([webContents.mainFrame.executeJavaScript('document.body.innerText'), silence]);
  });
}
