import type { Page } from '@playwright/test';
import { keysOf, type Key, type Wiring } from './scanner-keys';

export const attendee = {
  firstName: 'Maya',
  lastName: 'Sample',
  email: 'maya.sample@client.example',
  phoneNumber: '+216 00 123 456',
  company: 'Quartz Sample Works',
  jobTitle: 'CISO',
};

const { firstName, lastName, email, phoneNumber, company, jobTitle } = attendee;

/** The attendee's badge in each format, with the scanner's final Enter. */
export const badges = {
  vcard: `BEGIN:VCARD\nVERSION:3.0\nN:${lastName};${firstName}\nORG:${company}\nTITLE:${jobTitle}\nTEL:${phoneNumber}\nEMAIL:${email}\nEND:VCARD\n`,
  mecard: `MECARD:N:${lastName},${firstName};ORG:${company};TITLE:${jobTitle};TEL:${phoneNumber};EMAIL:${email};;\n`,
  /** In the order of `badgeOrder`. */
  delimited: (delimiter: string) =>
    `${['0042917', firstName, lastName, company, jobTitle, phoneNumber, email].join(delimiter)}\n`,
};

export const badgeOrder = 'badgeId,firstName,lastName,company,jobTitle,phoneNumber,email';

const controlKeys = { Enter: { text: '\r', windowsVirtualKeyCode: 13 }, Tab: { windowsVirtualKeyCode: 9 } };

function eventOf({ key, code, shift, altGr, ctrl }: Key) {
  // The protocol has no AltGr, so it goes as Windows sends it: Ctrl with Alt.
  const modifiers = (shift ? 8 : 0) | (altGr ? 3 : 0) | (ctrl ? 2 : 0);
  const typed = { text: ctrl || key === 'Dead' ? '' : key, windowsVirtualKeyCode: key === ' ' ? 32 : 0 };
  return { key, code, modifiers, ...(controlKeys[key] ?? typed) };
}

/** In ms. The keys are dated this far ahead, so that a machine that stalls makes no silence among them. */
const headStart = 200;
const silence = 100;

/** Types the text as a scanner does, and resolves once the silence that ends a scan is over. */
export async function scanBadge(
  page: Page,
  text: string,
  { msPerKey = 2, ...wiring }: Wiring & { msPerKey?: number } = {},
) {
  const session = await page.context().newCDPSession(page);
  const keys = keysOf(text, wiring);
  const start = Date.now() + headStart;
  await Promise.all(
    keys.flatMap((key, at) =>
      (['keyDown', 'keyUp'] as const).map((type) =>
        session.send('Input.dispatchKeyEvent', {
          type,
          ...eventOf(key),
          timestamp: (start + at * msPerKey) / 1000,
        }),
      ),
    ),
  );
  const end = Math.max(start + keys.length * msPerKey, Date.now()) + silence;
  await page.waitForFunction((time) => Date.now() > time, end);
  await session.detach();
}
