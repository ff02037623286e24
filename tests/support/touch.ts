import { expect, type CDPSession, type Locator, type Page } from '@playwright/test';

interface Point {
  x: number;
  y: number;
}

const sessions = new WeakMap<Page, Promise<CDPSession>>();

/** Sends a real touch event. Several points are several fingers. */
export async function touch(
  page: Page,
  type: 'touchStart' | 'touchMove' | 'touchEnd',
  ...touchPoints: Point[]
) {
  if (!sessions.has(page)) sessions.set(page, page.context().newCDPSession(page));
  await (await sessions.get(page))!.send('Input.dispatchTouchEvent', { type, touchPoints });
}

/** The target's middle, if it is still and a finger there would land on it. Otherwise it is scrolled to. */
async function reachableCentre(element: Element) {
  const before = JSON.stringify(element.getBoundingClientRect());
  // The last touch may have set off a frame callback, then a render, and only then a move.
  await new Promise(requestAnimationFrame);
  await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 200 }));
  await new Promise(requestAnimationFrame);
  const box = element.getBoundingClientRect();
  const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const isUncovered = element.contains(document.elementFromPoint(point.x, point.y));
  if (!isUncovered) element.scrollIntoView({ block: 'center' });
  return isUncovered && before === JSON.stringify(box) && !element.matches(':disabled') ? point : undefined;
}

/** Playwright's own checks move the mouse, and a hover must play no part in a touch. */
export async function centreOf(target: Locator): Promise<Point> {
  let point: Point | undefined;
  await expect
    .poll(async () => (point = await target.evaluate(reachableCentre)), {
      message: `${target} is within a finger's reach`,
      intervals: [20],
    })
    .toBeDefined();
  return point!;
}

export async function tapAt(page: Page, point: Point) {
  await touch(page, 'touchStart', point);
  await touch(page, 'touchEnd');
}

export async function tap(target: Locator) {
  await tapAt(target.page(), await centreOf(target));
}

export async function swipe(target: Locator, by: Point) {
  const page = target.page();
  const from = await centreOf(target);
  await touch(page, 'touchStart', from);
  for (let step = 1; step <= 8; step++) {
    await touch(page, 'touchMove', { x: from.x + (by.x * step) / 8, y: from.y + (by.y * step) / 8 });
  }
  await touch(page, 'touchEnd');
}
