import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatSegment, parseSegment, versionsIn } from '../../../src/main/leads/segment-format';
import { plainCodec } from '../../../src/main/storage/codec';
import { sampleLead } from '../../support/leads';
import { sampleKey } from '../../support/sealed';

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

test.each(['locked', 'open'])(
  'damage anywhere in a sealed segment costs only the records that it touches, and alters none, %s',
  async (access) => {
    const key = await sampleKey();
    const [earlierRun, codec] = [await key.locked(), await key[access]()];
    const damage = fc.record({ place: fc.nat(), cut: fc.nat(600), put: fc.uint8Array({ maxLength: 40 }) });
    const slip = fc.record({ place: fc.nat(), cut: fc.nat(1), put: fc.uint8Array({ maxLength: 1 }) });
    const property = fc.asyncProperty(
      someLeads,
      fc.oneof(damage, slip),
      async (leads, { place, cut, put }) => {
        const whole = Buffer.from(formatSegment(leads, earlierRun));
        const records = JSON.parse(whole.toString()).leads;
        const at = place % whole.length;
        const bytes = Buffer.concat([whole.subarray(0, at), put, whole.subarray(at + cut)]);
        await codec.learnKeysIn(bytes);
        const segment = parseSegment(bytes, codec);
        // A file whose number has grown is left alone, as any of a newer release is.
        fc.pre(segment.trouble !== 'newer');

        const all = access === 'open' ? leads : records;
        const untouched = all.filter((_, index) => bytes.includes(JSON.stringify(records[index])));
        expect(versionsIn(segment)).toEqual(expect.arrayContaining(untouched));
        expect(all).toEqual(expect.arrayContaining(versionsIn(segment)));
      },
    );
    await fc.assert(property, { numRuns: 300 });
  },
);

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
