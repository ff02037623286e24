import { expect, test } from 'vitest';
import { readBundledTours } from '../../../src/main/content/bundled-site';
import { DataFolder } from '../../../src/main/storage/data-folder';
import { TourStore } from '../../../src/main/tours/tour-store';
import { temporaryFolder } from '../../support/folders';

test('a tour that was stored under an earlier release makes none of its claims, and keeps its own words', async () => {
  const bundled = readBundledTours('resources');
  const [overview] = bundled;
  const stops = [
    { ...overview.stops[0], notes: 'The first consultation is free, with an engineer in the room.\nSmile.' },
  ];
  const store = await TourStore.open(new DataFolder(temporaryFolder()), bundled);
  await store.save({ ...overview, name: 'Security that never clocks off', stops });

  expect(store.get(overview.id)).toMatchObject({
    name: overview.name,
    stops: [{ notes: 'Offer a first consultation, with an engineer in the room.\nSmile.' }],
  });
});
