import { once } from 'node:events';
import { expect, type Page } from '@playwright/test';
import type { Running } from './launch';
import { message } from './leads';
import { staffPin } from './stand';
import { tap } from './touch';

export const fieldLabels = {
  firstName: 'First Name',
  lastName: 'Last Name',
  phoneNumber: 'Phone Number',
  email: 'Email',
  company: 'Company',
  subject: 'Subject',
  questions: 'Questions',
};

export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
export const button = (scope: Pick<Page, 'getByRole'>, name: string) =>
  scope.getByRole('button', { name, exact: true });
export const link = (scope: Pick<Page, 'getByRole'>, name: string) =>
  scope.getByRole('link', { name, exact: true });
export const toasts = (page: Page) => page.locator('[data-sonner-toast]');
export const keyboardOf = (page: Page) => page.getByRole('group', { name: 'On-screen keyboard' });
export const chatOf = (page: Page) => page.getByRole('dialog', { name: 'Chat' });

export async function fillForm(page: Page, changes = {}) {
  const values = { ...message, ...changes };
  for (const [name, label] of Object.entries(fieldLabels)) await field(page, label).fill(values[name]);
  await field(page, 'Department').selectOption(values.department);
}

export async function sendForm(page: Page, changes = {}) {
  await fillForm(page, changes);
  await tap(button(page, 'Send Message'));
  await expect(field(page, 'First Name')).toHaveValue('');
  await expect(toasts(page).first()).toContainText('Message Sent!');
}

/** Types an answer, and waits for the bot's reply to hold `reply`. */
export async function tell(page: Page, answer: string, reply: string) {
  const chat = chatOf(page);
  // The on-screen keyboard moves the chat up, so it must have come before Send is aimed at.
  await tap(chat.getByRole('textbox'));
  await expect(keyboardOf(page)).toBeVisible();
  await chat.getByRole('textbox').fill(answer);
  await tap(button(chat, 'Send'));
  await expect(chat.getByRole('log').locator('p').last()).toContainText(reply);
}

export async function chatUpToDetails(page: Page) {
  await tap(button(page, 'Open chat'));
  await tell(page, 'نور بن سالم', 'email address');
  await tell(page, 'nour@client.example', 'help you with');
  await tap(button(chatOf(page), 'Technical Support'));
  await tell(page, 'An old firewall', 'pain points');
  await tell(page, 'Phishing', 'What size');
  await tap(button(chatOf(page), 'Medium'));
  await tell(page, 'below average', 'details');
}

/** A hidden window may open at any moment, to print ahead. */
export const isNotPrinting = (window: Page) => !window.url().includes('/print.html');

export async function openStaffWindow(
  { app, page }: Running,
  how = () => page.keyboard.press('Control+Shift+A'),
) {
  const [staff] = await Promise.all([app.waitForEvent('window', isNotPrinting), how()]);
  return staff;
}

export async function enterPin(page: Page, action: string, pin = staffPin) {
  for (const digit of pin) await tap(button(page.getByRole('group', { name: 'Keypad' }), digit));
  await tap(button(page, action));
}

/** Ends the main process with no chance to tidy up. */
export async function kill({ app }: Running) {
  const exited = once(app.process(), 'exit');
  process.kill(await app.evaluate(() => process.pid), 'SIGKILL');
  await exited;
}
