import { readdirSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { Low } from 'lowdb';
import { JSONFile } from 'lowdb/node';
import { LeadStore, leadsPerSegment } from '../src/main/leads/lead-store';
import { DataFolder } from '../src/main/storage/data-folder';
import { realDisk } from '../src/main/storage/disk';
import { sampleLead } from '../tests/support/leads';
import { test } from '../tests/support/stand';
import { hold, median, report, timed } from './figures';

/** Fills a store through its own `add`, on a disk that skips the writes that the next one would replace. */
async function storeHolding(root: string, count: number) {
  const disk = { ...realDisk };
  const idleDisk = Object.fromEntries(Object.keys(realDisk).map((step) => [step, async () => undefined]));
  const store = new LeadStore(new DataFolder(root, disk));
  for (let added = 1; added <= count; added++) {
    Object.assign(disk, added % leadsPerSegment === 0 ? realDisk : idleDisk);
    await store.add(sampleLead());
  }
  expect(readdirSync(join(root, 'leads'))).toHaveLength(count / leadsPerSegment);
  return store;
}

test('one confirmed insert', async ({ stand: { scratch } }) => {
  const log = await open(join(scratch, 'append.log'), 'a');
  const inserts: Record<string, () => Promise<unknown>> = {
    async floor() {
      await log.write(`${JSON.stringify(sampleLead())}\n`);
      await log.datasync();
    },
  };
  for (const count of [1000, 10_000, 100_000]) {
    const store = await storeHolding(join(scratch, String(count)), count);
    inserts[count] = () => store.add(sampleLead());
  }

  // By turns, so that a slow moment of the disk falls on all of them alike.
  const times = Object.fromEntries(Object.keys(inserts).map((name) => [name, [] as number[]]));
  for (let round = 0; round < leadsPerSegment * 6; round++) {
    for (const [name, insert] of Object.entries(inserts)) times[name].push(await timed(insert));
  }
  await log.close();

  const stock = new Low(
    new JSONFile(join(scratch, 'stock.json')),
    Array.from({ length: 10_000 }, () => sampleLead()),
  );
  times.stock = [];
  for (let round = 0; round < 25; round++) {
    times.stock.push(await timed(() => stock.update((leads) => leads.push(sampleLead()))));
  }

  const ms = Object.fromEntries(Object.entries(times).map(([name, values]) => [name, median(values)]));
  for (const count of [1000, 10_000, 100_000]) report(`Vitrine at ${count} leads`, ms[count], 'ms');
  report('Stock lowdb at 10000 leads', ms.stock, 'ms');
  report('Bare append and fdatasync', ms.floor, 'ms');
  hold('Stock lowdb ÷ Vitrine, at 10,000', ms.stock / ms[10_000], { atLeast: 30 });
  hold('Vitrine at 10,000 ÷ bare append', ms[10_000] / ms.floor, { atMost: 8 });
  hold('Vitrine at 100,000 ÷ at 1,000', ms[100_000] / ms[1000], { atMost: 1.5 });
});
