import type { Clean } from '../backups/backup-folder';
import type { LeadRepository } from './repository';
import { Scrubber } from './scrubber';

/** However far an erasure has got, what it is after enters no new backup, and does not reach the mirror. */
export function withoutErased({ folder, journal }: LeadRepository): Clean {
  const scrubber = new Scrubber(folder.codec, journal.toScrub);
  return (files) => {
    try {
      return journal.erasurePages.length > 0 && scrubber.scrubBackup(files);
    } catch {
      // A file that cannot be understood must not stop the backups. The erasure names it.
      return true;
    }
  };
}
