import { expect, type Locator } from '@playwright/test';
import { seriousFindings } from '../support/accessibility';
import { storeLeads } from '../support/desk-window';
import { button, chatOf, enterPin, field, keyboardOf, openStaffWindow, toasts } from '../support/journeys';
import { key, pressKeys, typeByTouch } from '../support/keyboard';
import { sizes, visit } from '../support/launch';
import { sampleLead } from '../support/leads';
import { test } from '../support/stand';
import { centreOf, tap, tapAt, touch } from '../support/touch';

/** The field has the focus, and lies with its label and error between the top bar and the keys. */
async function expectUncovered(control: Locator) {
  await expect(control).toBeFocused();
  await expect(keyboardOf(control.page())).toBeVisible();
  const overlap = (element: Element) => {
    const { top, bottom } = (element.closest('[data-field]') ?? element).getBoundingClientRect();
    const edgesOf = (selector: string) => document.querySelector(selector)!.getBoundingClientRect();
    return Math.max(edgesOf('header').bottom - top, bottom - edgesOf('[data-keyboard]').top);
  };
  await expect.poll(() => control.evaluate(overlap)).toBeLessThanOrEqual(0);
}

for (const orientation of ['landscape', 'portrait'] as const) {
  test(`a visitor finishes the form and the chat by touch, in ${orientation}`, async ({ stand }) => {
    const { page, errors } = await stand.openKiosk({ size: sizes[orientation] });
    const chat = chatOf(page);
    async function answer(text: string, reply: string) {
      await typeByTouch(page, text);
      await pressKeys(page, 'Next');
      await expect(chat.getByRole('log').locator('p').last()).toContainText(reply);
    }
    async function fillNext(label: string, text: string) {
      await pressKeys(page, 'Next');
      await expectUncovered(field(page, label));
      await typeByTouch(page, text);
    }

    await visit(page, '/contact');
    await tap(field(page, 'First Name'));
    await pressKeys(page, 'Z', 'x', 'e', 'Move left', 'Backspace', 'o', 'Accents', 'ë', 'l', 'i');
    await fillNext('Last Name', 'بن أحمد');
    await fillNext('Phone Number', '+216 0012');
    await fillNext('Email', 'z_b@x');
    await pressKeys(page, '.tn');
    await fillNext('Company', 'É&B');
    await pressKeys(page, 'Next');
    await expect(field(page, 'Department')).toBeFocused();
    await expect(keyboardOf(page)).toBeHidden();
    await tap(field(page, 'Department'));
    await tap(page.getByRole('option', { name: 'Sales' }));
    await tap(field(page, 'Subject'));
    await pressKeys(page, 'AZERTY');
    await typeByTouch(page, 'Un SOC');
    await fillNext('Questions', 'Où?\nÀ Sfax');
    await tap(button(page, 'Send Message'));
    await expect(toasts(page)).toContainText('Message Sent!');
    await expect(keyboardOf(page)).toBeHidden();
    await tap(button(page, 'Close toast'));

    await tap(button(page, 'Open chat'));
    await expectUncovered(chat.getByRole('textbox'));
    await answer('نور', 'email address');
    await answer('n@x.tn', 'help you with');
    await tap(button(chat, 'Sales'));
    await expect(keyboardOf(page)).toBeHidden();
    await tap(chat.getByRole('textbox'));
    await answer('لا', 'pain points');
    await answer('Spam', 'What size');
    await answer('9', 'How urgent');
    await answer('Low', 'details');
    await expectUncovered(chat.getByRole('textbox'));
    await answer('A\nB', 'Thank you, نور!');
    await expect(keyboardOf(page)).toBeHidden();

    const leads = await stand.exportedLeads();
    expect(leads).toHaveLength(2);
    expect(leads.find(({ source }) => source === 'contact')).toMatchObject({
      firstName: 'Zoëlie',
      lastName: 'بن أحمد',
      phoneNumber: '+216 0012',
      email: 'z_b@x.tn',
      company: 'É&B',
      department: 'Sales',
      subject: 'Un SOC',
      questions: 'Où?\nÀ Sfax',
    });
    expect(leads.find(({ source }) => source === 'chat').chat).toMatchObject({
      userName: 'نور',
      userEmail: 'n@x.tn',
      userNeeds: { currentSolution: 'لا', painPoints: 'Spam', businessSize: '9', urgency: 'low' },
      userDetails: 'A\nB',
    });
    expect(errors).toEqual([]);
  });
}

test('it comes and goes when it should, and leaves a field and its error in view', async ({ stand }) => {
  const { page } = await stand.open();
  const questions = field(page, 'Questions');
  await visit(page, '/contact');
  await field(page, 'Email').click();
  await centreOf(field(page, 'Email'));
  await expect(keyboardOf(page), 'a mouse in a window needs no keys').toBeHidden();
  await tap(button(page, 'Send Message'));
  await expectUncovered(field(page, 'First Name'));
  await expect(field(page, 'First Name')).toHaveAttribute('virtualkeyboardpolicy', 'manual');

  await tap(questions);
  await typeByTouch(page, '1234567890');
  await expect(questions).toHaveAttribute('aria-invalid', 'false');
  await questions.evaluate((element) => element.scrollIntoView({ block: 'end' }));
  await pressKeys(page, 'Backspace');
  await expect(questions).toHaveAttribute('aria-invalid', 'true');
  for (const size of [sizes.landscape, sizes.portrait, sizes.landscape]) {
    await page.setViewportSize(size);
    await expectUncovered(questions);
    const sides = await keyboardOf(page)
      .getByRole('button')
      .evaluateAll((keys) => keys.flatMap((each) => [each.clientWidth, each.clientHeight]));
    expect(Math.min(...sides)).toBeGreaterThanOrEqual(44);
    expect((await keyboardOf(page).boundingBox())!.height).toBeLessThanOrEqual(size.height * 0.36);
  }
  expect(await seriousFindings(page)).toEqual([]);

  await page.keyboard.press('x');
  await expect(keyboardOf(page)).toBeHidden();
  await expect(questions).toHaveValue('123456789x');
  await tap(questions);
  await pressKeys(page, 'Hide keyboard');
  await expect(keyboardOf(page)).toBeHidden();
  await tap(questions);
  await pressKeys(page, 'Next');
  await expect(keyboardOf(page)).toBeHidden();
  await expect(page.locator('html')).toHaveCSS('--keyboard-height', '');
});

test('slow, overlapping and stray touches type what was meant', async ({ stand }) => {
  const { page } = await stand.open();
  const name = field(page, 'First Name');
  await visit(page, '/contact');
  await tap(name);
  await key(page, 'A').click();

  const [s, d] = [await centreOf(key(page, 's')), await centreOf(key(page, 'd'))];
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Input.synthesizeTapGesture', { ...s, duration: 1200, gestureSourceType: 'touch' });
  await expect(name).toHaveValue('As');

  await touch(page, 'touchStart', d);
  await expect(key(page, 'd')).toHaveAttribute('data-held');
  await touch(page, 'touchStart', d, s);
  await touch(page, 'touchEnd');
  await tapAt(page, { x: 5, y: s.y });
  await expect(name).toHaveValue('Asds');
  // Chromium may give a touch in a gap to the nearest key.
  await tapAt(page, { x: (s.x + d.x) / 2, y: s.y });
  await expect(name).toHaveValue(/^Asds[sd]?$/);
  await expect(name).toBeFocused();

  await name.fill(`${'m'.repeat(40)}😀`);
  await name.evaluate((element) => element.scrollTo(0, 0));
  await pressKeys(page, 'Backspace');
  await expect(name).toHaveValue('m'.repeat(40));
  const unseen = await name.evaluate((box) => box.scrollWidth - box.clientWidth - box.scrollLeft);
  expect(unseen, 'long text follows its caret').toBeLessThan(2);

  await tap(field(page, 'Questions'));
  await pressKeys(page, ...Array(8).fill('New line'));
  const below = await field(page, 'Questions').evaluate(
    (box) => box.scrollHeight - box.clientHeight - box.scrollTop,
  );
  expect(below, 'so do many lines').toBeLessThan(5);

  await name.fill('Held');
  await touch(page, 'touchStart', await centreOf(key(page, 'Backspace')));
  await expect(name).toHaveValue('');
  await touch(page, 'touchEnd');
});

test('it types into a modal dialog without closing it', async ({ stand }) => {
  const { page } = await stand.open();
  const dialog = page.getByRole('dialog', { name: 'Search' });
  await visit(page, '/blog');
  await tap(button(page, 'Search'));
  await typeByTouch(page, 'ceir');
  await expect(dialog.getByRole('searchbox')).toHaveValue('ceir');
  await expect(dialog.getByRole('option').first()).toBeVisible();
  expect(await seriousFindings(page)).toEqual([]);

  await pressKeys(page, 'Next');
  await expect(dialog).toBeHidden();
  await expect(keyboardOf(page)).toBeHidden();
  await expect(page).not.toHaveURL(/blog/);
});

test('the staff window has it too, in the layout that the settings name', async ({ stand }) => {
  await stand.configure({ 'kiosk.keyboard': 'azerty' });
  storeLeads(stand, [sampleLead()]);
  const staff = await openStaffWindow(await stand.openKiosk());
  await tap(field(staff, 'PIN'));
  await expect(keyboardOf(staff)).toBeHidden();

  await enterPin(staff, 'Unlock');
  await tap(staff.locator('tbody tr'));
  await tap(field(staff, 'Notes'));
  await expect(key(staff, 'AZERTY')).toHaveAttribute('aria-pressed', 'true');
  await typeByTouch(staff, 'Chaud');
  await expect(field(staff, 'Notes')).toHaveValue('Chaud');

  await tap(field(staff, 'Job title'));
  await pressKeys(staff, 'Next');
  await expectUncovered(staff.getByRole('textbox', { name: 'Event' }));
});
