import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeLeads, withChanges } from '@shared/leads/merge';
import { sampleLead } from '../../support/leads';

const original = sampleLead();
const at = (minute: number) => new Date(Date.UTC(2027, 2, 9, 12, minute));

const word = fc.constantFrom('', 'a', 'b', 'Été');
const changes = fc.record(
  {
    company: word,
    notes: word,
    owner: word,
    rating: fc.constantFrom('', 'hot', 'cold'),
    isTest: fc.boolean(),
  },
  { requiredKeys: [] },
);

/** A copy with its own history, on few minutes so that clocks often tie. Some were damaged, or revised by a list. */
const version = fc
  .tuple(
    fc.constantFrom(
      {},
      { subject: '' },
      { listRevision: 1, company: 'Listed' },
      { listRevision: 2, jobTitle: 'CISO' },
      { future: [1] },
    ),
    fc.array(fc.tuple(changes, fc.nat(2)), { maxLength: 3 }),
  )
  .map(([start, edits]) =>
    edits.reduce((lead, [change, minute]) => withChanges(lead, change, at(minute)), {
      ...original,
      ...start,
    }),
  );

test('merging gives the same in any order and any grouping', () => {
  fc.assert(
    fc.property(version, version, version, (a, b, c) => {
      expect(mergeLeads(a, b)).toEqual(mergeLeads(b, a));
      expect(mergeLeads(mergeLeads(a, b), c)).toEqual(mergeLeads(a, mergeLeads(b, c)));
    }),
    { numRuns: 1000 },
  );
});

test('merging a copy again changes nothing', () => {
  fc.assert(
    fc.property(version, version, (a, b) => {
      const merged = mergeLeads(a, b);
      for (const again of [a, b, merged]) expect(mergeLeads(merged, structuredClone(again))).toBe(merged);
    }),
  );
});

test('an edit wins over what it replaced, whatever the clock says', () => {
  fc.assert(
    fc.property(version, changes, (before, change) => {
      const after = withChanges(before, change, at(-600));
      expect(mergeLeads(before, after)).toEqual(after);
    }),
  );
});

test('edits to different fields both survive, and of two to one field the later wins', () => {
  const here = withChanges(original, { rating: 'hot', company: 'Later' }, at(2));
  const there = withChanges(
    original,
    { notes: 'Call back', company: 'Earlier, and longer', phoneNumber: '' },
    at(1),
  );
  expect(mergeLeads(there, here)).toMatchObject({
    rating: 'hot',
    notes: 'Call back',
    company: 'Later',
    phoneNumber: '',
  });
});

test('setting a field to what it holds is no edit', () => {
  expect(withChanges(original, { company: original.company, notes: '', isTest: false }, at(0))).toBe(
    original,
  );
});
