import { join, sep } from 'node:path';
import { localDay } from '@shared/local-time';
import { fail, type Result } from '@shared/result';
import type { Settings } from '@shared/settings/settings';
import type { Message } from '@shared/wording/message';
import type { DataFolder } from '../storage/data-folder';
import { realTarget, saveOutside } from '../storage/outside-files';
import type { NewKey } from './new-key';

async function isInside(folder: string, file: string): Promise<boolean> {
  return (await realTarget(file)).startsWith(join(await realTarget(folder), sep));
}

/** As `age -i` reads it. The key comes first, for whatever reads only one line. */
function recoveryFile({ key, recoveryKey }: NewKey, device: string): string {
  const comments = [
    `The recovery key of Vitrine's sealed leads, made on ${device.replace(/\s+/g, ' ')} on ${localDay(new Date())}.`,
    'Whoever has it can read the leads. Keep it away from that computer and from its backups.',
    'Type it in place of the passphrase, or give this file to "vitrine --unlock-file" or "age -i".',
    `public key: ${key.recipient}`,
  ];
  return [recoveryKey, ...comments.map((line) => `# ${line}`), ''].join('\n');
}

/** Never beside the leads that it opens: whoever took those would have the key too. */
export async function refusalOfPlace(
  folder: DataFolder,
  mirror: string,
  file: string,
): Promise<Message | undefined> {
  if (await isInside(folder.root, file)) return { code: 'recovery-key-in-data-folder' };
  return mirror && (await isInside(mirror, file)) ? { code: 'recovery-key-on-mirror' } : undefined;
}

export async function saveRecoveryKey(
  folder: DataFolder,
  settings: Settings,
  made: NewKey,
  file: string,
  sheet?: Uint8Array,
): Promise<Result<{ file: string }, Message>> {
  const refusal = await refusalOfPlace(folder, settings['backup.mirror'], file);
  if (refusal) return fail(refusal);
  return saveOutside(folder, file, sheet ?? Buffer.from(recoveryFile(made, settings['device.name'])));
}
