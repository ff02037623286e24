import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatSegment, parseSegment } from '../../../src/main/leads/segment-format';
import { plainCodec } from '../../../src/main/storage/codec';
import { sampleLead } from '../../support/leads';

const awkwardText = fc.oneof(
  fc.string({ unit: 'grapheme' }),
  fc.constantFrom('{"id":"x"}', '"formatVersion": 9', '}]}\n', '\\', '\u2028'),
);
const someLeads = fc.array(
  awkwardText.map((questions) => sampleLead({ questions })),
  { maxLength: 5 },
);

test('any text comes back exactly', () => {
  fc.assert(
    fc.property(someLeads, (leads) => {
      expect(parseSegment(Buffer.from(formatSegment(leads, plainCodec)), plainCodec)).toEqual({ leads });
    }),
  );
});

test('wherever the file is cut, every lead before the cut is kept', () => {
  fc.assert(
    fc.property(someLeads, fc.nat(), (leads, cut) => {
      const whole = Buffer.from(formatSegment(leads, plainCodec));
      const part = whole.subarray(0, cut % whole.length);
      expect(parseSegment(part, plainCodec).leads).toEqual(
        leads.filter((lead) => part.includes(JSON.stringify(lead))),
      );
    }),
  );
});

test('one wrong byte among the leads costs one lead at most', () => {
  fc.assert(
    fc.property(someLeads, fc.nat(), fc.nat(255), (leads, place, byte) => {
      const bytes = Buffer.from(formatSegment(leads, plainCodec));
      const start = bytes.indexOf('[');
      bytes[start + (place % (bytes.length - start))] = byte;
      expect(parseSegment(bytes, plainCodec).leads.length).toBeGreaterThanOrEqual(leads.length - 1);
    }),
  );
});

test('fields that this release does not know are kept', () => {
  const leads = [{ ...sampleLead(), badge: { id: 'A17' } }];
  expect(parseSegment(Buffer.from(formatSegment(leads, plainCodec)), plainCodec)).toEqual({ leads });
});

test.each([
  [2000, 1],
  [2001, 3],
])(
  'a notice of %i characters makes format %i, since earlier releases drop a longer one',
  (length, version) => {
    const marketing = { wording: 'Keep me posted', ticked: true };
    const leads = [sampleLead({ consent: { notice: 'a'.repeat(length), marketing, recordedAt: '' } })];
    const text = formatSegment(leads, plainCodec);
    expect(JSON.parse(text).formatVersion).toBe(version);
    expect(parseSegment(Buffer.from(text), plainCodec)).toEqual({ leads });
  },
);
