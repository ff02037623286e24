import { expect, type Page } from '@playwright/test';
import { button, keyboardOf } from './journeys';
import { tap, tapAt } from './touch';

export const key = (page: Page, name: string) => button(keyboardOf(page), name);

export async function pressKeys(page: Page, ...names: string[]) {
  for (const name of names) await tap(key(page, name));
}

/** Runs in the page: the key with this name, or else the one that leads towards it. */
async function stepTowards(keyboard: Element, name: string) {
  await new Promise(requestAnimationFrame);
  const keys = new Map([...keyboard.querySelectorAll('button')].map((each) => [each.ariaLabel, each]));
  const isArabic = keys.get('Arabic')?.ariaPressed === 'true';

  function detour() {
    if (keys.has(name.toLowerCase()) || keys.has(name.toUpperCase())) return 'Shift';
    if (/[\u0600-\u06ff]/.test(name) && !isArabic) return 'Arabic';
    if (/\p{Script=Latin}/u.test(name) && isArabic) return 'QWERTY';
    if (keys.has('Letters')) return 'Letters';
    return /[\p{L}\p{M}\p{N}؛]/u.test(name) ? 'Accents' : 'Symbols';
  }

  const box = keys.get(keys.has(name) ? name : detour())?.getBoundingClientRect();
  return box && { isIt: keys.has(name), x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

async function typeOne(page: Page, name: string) {
  for (let taps = 0; taps < 5; taps++) {
    const step = await keyboardOf(page).evaluate(stepTowards, name);
    if (!step) break;
    await tapAt(page, { x: step.x, y: step.y });
    if (step.isIt) return;
  }
  throw new Error(`The keyboard has no key for "${name}"`);
}

/** Types into the touched field with real touches, changing case, sheet and layout as a person would. */
export async function typeByTouch(page: Page, text: string) {
  await expect(keyboardOf(page)).toBeVisible();
  for (const character of text)
    await typeOne(page, { ' ': 'Space', '\n': 'New line' }[character] ?? character);
}
