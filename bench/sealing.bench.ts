import { join } from 'node:path';
import { expect } from '@playwright/test';
import { defaultSettings } from '@shared/settings/settings';
import { deskServices } from '../src/main/desk/services';
import { LeadStore, leadsPerSegment } from '../src/main/leads/lead-store';
import { LeadRepository } from '../src/main/leads/repository';
import { Codec } from '../src/main/storage/codec';
import { DataFolder } from '../src/main/storage/data-folder';
import { sampleLead } from '../tests/support/leads';
import { sampleKey } from '../tests/support/sealed';
import { test } from '../tests/support/stand';
import { hold, median, report, timed } from './figures';
import { fillFolder } from './many-leads';

const [count, runs] = [100_000, 50];

test('one confirmed insert, sealed and plain', async ({ stand: { scratch } }) => {
  const stores = {
    plain: new LeadStore(new DataFolder(join(scratch, 'plain'))),
    sealed: new LeadStore(
      new DataFolder(join(scratch, 'sealed'), undefined, await (await sampleKey()).locked()),
    ),
  };

  // By turns, so that a slow moment of the disk falls on both alike.
  const times = { plain: [], sealed: [] };
  for (let round = 0; round < leadsPerSegment * 10; round++)
    for (const [name, store] of Object.entries(stores)) {
      const lead = sampleLead();
      times[name].push(await timed(() => store.add(lead)));
    }

  report('A plain insert', median(times.plain), 'ms');
  report('A sealed insert', median(times.sealed), 'ms');
  hold('Sealed ÷ plain insert', median(times.sealed) / median(times.plain), { atMost: 1.3 });
});

test(`opening ${count} leads, sealed by ${runs} runs and plain`, async ({ stand: { scratch } }) => {
  const key = await sampleKey();
  const writers = await Promise.all(Array.from({ length: runs }, key.locked));
  fillFolder(join(scratch, 'plain'), count);
  fillFolder(join(scratch, 'sealed'), count, undefined, (share) => writers[Math.floor(share * runs)]);

  /** What the Leads screen asks of a new worker, once the passphrase has been checked. Each data key is unwrapped anew. */
  async function open(name: string) {
    const codec = name === 'sealed' ? await key.open() : new Codec();
    const context = { settings: defaultSettings('stand-1'), by: 'command', holdsFolder: false } as const;
    const repository = new LeadRepository(new DataFolder(join(scratch, name), undefined, codec), context);
    const read = await timed(() => repository.current());
    const { leads, safekeeping, table } = deskServices(repository);
    const page = { filter: {}, order: { by: 'createdAt', isDescending: true }, offset: 0, limit: 50 };
    const opened =
      read + (await timed(() => Promise.all([leads.overview(), safekeeping.status(), table.people(page)])));
    expect(repository.leads.entries).toHaveLength(count);
    return { read, opened };
  }

  const times = { plain: [], sealed: [] };
  for (let round = 0; round < 3; round++)
    for (const [name, each] of Object.entries(times)) each.push(await open(name));

  const ms = (name: string, step: string) => median(times[name].map((each) => each[step]));
  for (const name of Object.keys(times)) {
    report(`Reading ${name} leads`, ms(name, 'read'), 'ms');
    report(`Opening the desk on ${name} leads`, ms(name, 'opened'), 'ms');
  }
  report('Sealed ÷ plain, reading alone', ms('sealed', 'read') / ms('plain', 'read'), '');
  hold('Sealed ÷ plain opening', ms('sealed', 'opened') / ms('plain', 'opened'), { atMost: 1.5 });
});
