import { createHash, randomBytes } from 'node:crypto';
import { mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { copyFile, open, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { maxVideoBytes } from '@shared/content/video';
import { answerOpenDialog, openDesk } from '../tests/support/desk-window';
import { answerSaveDialog, Stand, test } from '../tests/support/stand';
import { hold, median, report, timed, watchStalls } from './figures';
import { memoryMb } from './processes';

const rounds = 3;

/** Noise, which like a video does not compress. Nothing here plays it. */
async function storeVideo({ dataDir }: Stand) {
  const [uploads, hash] = [join(dataDir, 'uploads'), createHash('sha256')];
  function* noise() {
    for (let size = 0; size < maxVideoBytes; size += 2 ** 24) {
      const piece = randomBytes(2 ** 24);
      hash.update(piece);
      yield piece;
    }
  }
  mkdirSync(uploads, { recursive: true });
  await writeFile(join(uploads, 'new'), noise(), { flush: true });
  const name = `${hash.digest('hex').slice(0, 32)}.mp4`;
  renameSync(join(uploads, 'new'), join(uploads, name));
  const stops = [
    { id: 'film', source: { kind: 'video', title: 'Film', video: `/uploads/${name}` }, notes: '' },
  ];
  const tours = { formatVersion: 3, tours: [{ id: 'own', name: 'Own', stops }], removed: [], order: [] };
  writeFileSync(join(dataDir, 'tours.json'), JSON.stringify(tours));
  return name;
}

/** The system's own copy, flushed as Vitrine's files are. */
async function copyMs(file: string) {
  const ms = await timed(async () => {
    await copyFile(file, `${file}.copy`);
    const copy = await open(`${file}.copy`, 'r+');
    await copy.sync().finally(() => copy.close());
  });
  rmSync(`${file}.copy`);
  return ms;
}

/** By turns with a copy, so that a slow moment of the disk falls on both alike. Memory is that of all the processes. */
async function measure(name: string, { app, staff }, file: string, work: () => unknown, undo: () => unknown) {
  // The worker is running in any unlocked staff window.
  await staff.evaluate(() => window.vitrine.invoke('desk.overview'));
  const { pid } = app.process();
  const [before, longestStall] = [memoryMb(pid), await watchStalls(app)];
  const [copies, times, memory] = [[], [], []];
  for (let round = 0; round < rounds; round++) {
    if (round > 0) await undo();
    copies.push(await copyMs(file));
    const sampling = setInterval(() => memory.push(memoryMb(pid)), 200);
    times.push(await timed(work).finally(() => clearInterval(sampling)));
  }
  report(`${name}: a flushed copy`, median(copies), 'ms');
  report(`${name}: Vitrine`, median(times), 'ms');
  report(`${name}: main's longest stall`, await longestStall(), 'ms');
  hold(`${name} ÷ copying`, median(times) / median(copies), { atMost: 2 });
  hold(`${name}: MB of added memory`, Math.max(...memory) - before, { atMost: 150 });
}

async function deskOf(stand: Stand) {
  await stand.setPin();
  const desk = await openDesk(stand);
  async function ask(channel: string, input?: object) {
    const answer = await desk.staff.evaluate(
      (call) => window.vitrine.invoke(...call, { version: 2 }),
      [channel, input],
    );
    expect(answer, channel).toMatchObject({ ok: true });
    return answer.value;
  }
  return { ...desk, ask };
}

test('a pack with 1 GB of video', async ({ stand }) => {
  const video = join('uploads', await storeVideo(stand));
  const [original, pack] = [join(stand.dataDir, video), join(stand.scratch, 'pack.zip')];

  const source = await deskOf(stand);
  await answerSaveDialog(source.app, pack);
  await measure(
    'Saving',
    source,
    original,
    () => source.ask('packs.save', {}),
    () => rmSync(pack),
  );
  await stand.closeAll();

  const other = new Stand();
  try {
    const target = await deskOf(other);
    await answerOpenDialog(target.app, pack);
    const { token } = await target.ask('packs.choose');
    async function apply() {
      await target.ask('packs.preview', { token });
      await target.ask('packs.apply', { token });
    }
    async function undo() {
      await target.ask('packs.undo');
      rmSync(join(other.dataDir, video));
    }
    await measure('Applying', target, original, apply, undo);
    expect(statSync(join(other.dataDir, video)).size).toBe(maxVideoBytes);
  } finally {
    await other.tearDown();
  }
});
