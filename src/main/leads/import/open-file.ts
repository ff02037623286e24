import { importLimits } from '@shared/desk/importing';
import { fail, ok, type Result } from '@shared/result';
import type { Message, OnProgress } from '@shared/wording/message';
import { backupRefusal, isOfLeads, openBackup, sealsIn } from '../../backups/backup-file';
import { storedNames } from '../../storage/data-folder';
import { readOutside } from '../../storage/outside-files';
import type { ZipSource } from '../../storage/zip';
import { visitFiles } from '../../visits/merged-visits';
import { isEncrypted, openBundle } from '../export/bundle';
import type { BackupToOpen, Secrets } from './backup-keys';
import { looksLikeJson, parseLeadFile, type LeadFile } from './lead-file';
import type { List } from './lists/list';

export interface ChosenFile extends Secrets {
  path: string;
  /** Of a list's text, in place of the one that would be assumed. */
  encoding?: string;
}

type Opened =
  { kind: 'leads'; file: LeadFile } | { kind: 'backup'; backup: BackupToOpen } | { kind: 'list'; list: List };

/** Tells a file's kind by its content, because names get changed. */
export async function openFile(
  { path, passphrase, encoding }: ChosenFile,
  onProgress: OnProgress,
): Promise<Result<Opened, Message>> {
  async function openAsBackup(source: ZipSource): Promise<Result<Opened, Message> | undefined> {
    const only = (name: string) => isOfLeads(name) || name === storedNames.seal || visitFiles.includes(name);
    const backup = await openBackup(source, { only, maxBytes: importLimits.bytes });
    if (backup.ok)
      return ok({ kind: 'backup', backup: { files: backup.value, seals: sealsIn(backup.value) } });
    return backup.error.code === 'other-kind'
      ? undefined
      : fail(backupRefusal(backup.error, importLimits.bytes));
  }

  onProgress({ step: 'reading-file' });
  const read = await readOutside(path, importLimits.bytes);
  // A backup may be far larger than its leads, which are all that is read of it.
  if (!read.ok) return (read.error.code === 'file-too-large' ? await openAsBackup(path) : undefined) ?? read;

  const plain = isEncrypted(read.value) ? await openBundle(read.value, passphrase) : read;
  if (!plain.ok) return fail(plain.error.code === 'damaged' ? 'bundle-damaged' : plain.error.code);
  const bytes = plain.value;

  if (looksLikeJson(bytes)) {
    const file = parseLeadFile(bytes);
    return file.ok ? ok({ kind: 'leads', file: file.value }) : file;
  }

  const backup = await openAsBackup(bytes);
  if (backup) return backup;

  const { readList } = await import('./lists/read-list');
  const list = await readList(bytes, encoding, onProgress);
  return list.ok ? ok({ kind: 'list', list: list.value }) : list;
}
