// It only removes files. No erasure is recorded, so none can reach a copy or another unit.

import { realpath, rmdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { WipeReceipt } from '@shared/desk/hand-back';
import { ok, type Result } from '@shared/result';
import type { Message } from '@shared/wording/message';
import type { StartAtBoot } from '../autostart/start-at-boot';
import { storedNames, type DataFolder } from '../storage/data-folder';
import { attemptWrite } from '../storage/durable-write';
import { removeUnfinishedSaves } from '../storage/unfinished-saves';
import { abridged, contentsOf, recognise, type OwnItem } from './folder-contents';

const { fleet, settings, backups, leads, setAside, seal, pin, profile, logs } = storedNames;

/**
 * In case the power goes part-way. A half-empty unit is then in no fleet and has no mirror, so it neither fills up again
 * nor writes anywhere. The seal and the PIN guard whatever is left, and the log lets the next wipe know the folder.
 */
const order = {
  first: [fleet, settings, backups, setAside, leads] as string[],
  last: [seal, pin, profile, logs] as string[],
};

function turnOf({ parts: [name = ''] }: OwnItem): number {
  const early = order.first.indexOf(name);
  return early >= 0 ? early - order.first.length : order.last.indexOf(name) + 1;
}

/** An entry that opens another data folder is somebody else's stand. */
async function stopStartingAtBoot(
  { root }: DataFolder,
  boot: StartAtBoot,
): Promise<Result<Message[], Message>> {
  const { state, command = '' } = await boot.status();
  const afterFolder = command.split(await realpath(root)).slice(1);
  if (state === 'elsewhere' && !afterFolder.some((rest) => /^(["'<]|$)/.test(rest)))
    return ok([{ code: 'left-other-boot', command }]);
  const stopped = await boot.set(false);
  return stopped.ok ? ok([]) : stopped;
}

/** It fails only while nothing has been removed. `inUse` names what the running app removes itself, as it quits. */
export async function wipe(
  folder: DataFolder,
  boot: StartAtBoot,
  inUse: string[] = [],
): Promise<Result<WipeReceipt, Message>> {
  const { root, disk } = folder;
  const recognised = await recognise(folder);
  if (!recognised.ok) return recognised;
  const stopped = await stopStartingAtBoot(folder, boot);
  if (!stopped.ok) return stopped;
  await removeUnfinishedSaves(disk, root);

  const { own, foreign } = await contentsOf(folder);
  const failures: Message[] = [];
  const kept = [...foreign];
  for (const { parts, kind } of own.sort((a, b) => turnOf(a) - turnOf(b))) {
    const file = join(root, ...parts);
    const holdsKept = kind === 'folder' && kept.some((path) => path.startsWith(join(file, '/')));
    if (holdsKept || inUse.includes(parts[0] ?? '')) continue;
    const removed = await attemptWrite(kind === 'folder' ? rmdir(file) : disk.remove(file));
    if (removed.ok) continue;
    failures.push({ code: 'wipe-failed', file, cause: removed.error });
    kept.push(file);
  }
  // The next step is often the plug.
  await attemptWrite(disk.flushFolder(root));
  return ok({ failures: abridged(failures), leftBehind: stopped.value });
}
