import { copyFileSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import fc from 'fast-check';
import { filesHolding, storedIn } from '../support/desk';
import { test } from '../support/disk-image';
import { huntSize, huntTimeoutMs, seed } from '../support/hunt';
import { contactDraft } from '../support/leads';
import { sampleKey } from '../support/sealed';

const cutsOf = { plain: huntSize({ short: 8, long: 120 }), sealed: huntSize({ short: 4, long: 30 }) };

/** A thread that is inside a flush stops only once that has ended. */
function hasStopped(pid: number) {
  return readdirSync(`/proc/${pid}/task`).every((thread) =>
    /^State:\s+T/m.test(readFileSync(`/proc/${pid}/task/${thread}/status`, 'utf8')),
  );
}

// The image's file holds what has reached the disk, and nothing of what the system keeps in memory for it.
for (const [kind, cuts] of Object.entries(cutsOf))
  test(`whenever the power is cut, every ${kind} lead that was confirmed is on the disk`, async ({
    stand,
    image,
  }) => {
    test.setTimeout(huntTimeoutMs);
    const key = kind === 'sealed' ? await sampleKey() : undefined;
    key?.putIn(stand.dataDir);
    const { app, page } = await stand.open({ size: 'natural' });
    const pid = await app.evaluate(() => process.pid);
    const confirmed: string[] = [];

    async function submit() {
      const draft = contactDraft();
      const answer = await page.evaluate((lead) => window.vitrine.invoke('leads.submit', lead), draft);
      expect(answer).toMatchObject({ ok: true });
      confirmed.push(draft.id);
    }

    // So many leads are sent at once, and the power goes at this one's confirmation, with the rest under way.
    const rounds = fc.sample(fc.tuple(fc.integer({ min: 1, max: 12 }), fc.nat()), { seed, numRuns: cuts });
    for (const [round, [count, last]] of rounds.entries()) {
      const copy = join(stand.scratch, `cut-${round}.img`);
      const sending = Array.from({ length: count }, submit);
      await sending[last % count];

      process.kill(pid, 'SIGSTOP');
      const promised = [...confirmed];
      try {
        await expect.poll(() => hasStopped(pid), { intervals: [5] }).toBe(true);
        copyFileSync(image.file, copy);
      } finally {
        process.kill(pid, 'SIGCONT');
      }
      await Promise.all(sending);

      const { leads, problems } = await image.withCopy(copy, async (root) =>
        storedIn(root, await key?.open()),
      );
      const stored = new Set(leads.map(({ id }) => id));
      const lost = promised.filter((id) => !stored.has(id));
      expect({ lost, problems }, `Cut ${round + 1}, after ${promised.length} leads`).toEqual({
        lost: [],
        problems: [],
      });
      rmSync(copy);
    }
    expect(filesHolding(join(stand.dataDir, 'leads'), [contactDraft().email]).length > 0).toBe(!key);
  });
