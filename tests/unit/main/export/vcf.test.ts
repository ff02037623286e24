import fc from 'fast-check';
import ICAL from 'ical.js';
import { expect, test } from 'vitest';
import { awkwardText, chatLead, exported, formLead } from './jobs';

function cardsOf(text: string) {
  return text.split(/(?<=^END:VCARD\r\n)/m).map((card) => {
    const properties = new ICAL.Component(ICAL.parse(card)).getAllProperties();
    return Object.fromEntries(properties.map((property) => [property.name, property.getFirstValue()]));
  });
}

test('each person has one card', async () => {
  const { text, rows, notices } = await exported('vcf', [
    formLead({ jobTitle: '=1+1' }),
    chatLead(),
    formLead(),
  ]);
  expect({ rows, notices }).toEqual({ rows: 2, notices: [] });
  expect(cardsOf(text)).toMatchObject([
    {
      version: '3.0',
      n: ["O'Sample", 'Amélie', '', '', ''],
      fn: "Amélie O'Sample",
      org: 'شركة المثال',
      title: '=1+1',
      email: 'amelie@client.example',
      tel: '+21600123456',
      note: expect.stringContaining('We run two plants.\nCan you watch both, "day and night"?'),
    },
    { n: ['Sample ben Visitor', '', '', '', ''], note: expect.stringContaining('Pain points: Phishing') },
  ]);
});

test('a card without a name is called by its address, and an odd phone is kept and reported', async () => {
  const { text, notices } = await exported('vcf', [
    formLead({ firstName: '', lastName: '', phoneNumber: '12 34' }),
  ]);
  expect(cardsOf(text)).toMatchObject([{ fn: 'amelie@client.example', tel: '12 34' }]);
  expect(notices).toEqual([expect.stringMatching(/^amelie@client.example: The phone number/)]);
});

test('text cannot start a property or a card of its own', async () => {
  const { text } = await exported('vcf', [formLead({ jobTitle: 'a\rEND:VCARD\r\nTEL:1\0' })]);
  expect(cardsOf(text)).toMatchObject([{ title: 'a\nEND:VCARD\nTEL:1' }]);
});

test('any text comes back exactly, from lines of whole characters and at most 75 octets', async () => {
  await fc.assert(
    fc.asyncProperty(awkwardText(), async (words) => {
      const { text } = await exported('vcf', [formLead({ notes: `${words}.` })]);
      // RFC 2426 escapes a semicolon in any text, but ical.js unescapes it only in a structured value.
      expect(cardsOf(text)[0].note).toContain(`Notes: ${words.replaceAll(';', '\\;')}.`);
      expect(text).not.toContain('\ufffd');
      for (const line of text.split('\r\n')) expect(Buffer.byteLength(line)).toBeLessThanOrEqual(75);
    }),
  );
});
