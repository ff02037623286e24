import { z } from 'zod';
import { message, type Message } from '@shared/wording/message';
import type { DataFolder } from '../storage/data-folder';
import { StoredDocument } from '../storage/stored-document';
import type { Journal } from './journal';

const stored = z.object({
  /** The journal's pages of erasure that the latest attempt knew of. Any other was cut short. */
  attempted: z.array(z.string()),
  /** What that attempt could not clean. */
  leftovers: z.array(z.looseObject({ code: z.string() }).transform((each) => message.parse(each))),
  /** Beside leftovers, the pages whose mentions may still stand somewhere. A plain folder does not say. */
  unblanked: z.array(z.string()).optional(),
});
type Stored = z.infer<typeof stored>;

/** How far the erasures have been carried out. Without its file, they are only gone through again. */
export class Cleanup {
  #document?: StoredDocument<Stored>;

  constructor(private readonly folder: DataFolder) {}

  async leftovers(): Promise<Message[]> {
    return (await this.#open()).data.leftovers;
  }

  /** Whether another attempt could get any further. Going through every backup is no use while the cause lasts. */
  async isDue(journal: Journal, isMirrorBack: () => Promise<boolean>): Promise<boolean> {
    const { attempted, leftovers } = (await this.#open()).data;
    if (journal.erasurePages.some((page) => !attempted.includes(page))) return true;
    const causes = new Set(leftovers.map(({ code }) => code));
    if (this.#isLocked) causes.delete('mentions-sealed');
    if (causes.size === 0) return false;
    causes.delete('mirror-not-cleaned');
    // What needed the key can be done now, with the mirror or without.
    return causes.size > 0 || isMirrorBack();
  }

  /** After an attempt, which had no private key if `wasLocked`. Resolves to all that is left over. */
  async note(journal: Journal, uncleaned: Message[], wasLocked: boolean): Promise<Message[]> {
    const document = await this.#open();
    const {
      attempted,
      leftovers: earlier,
      unblanked: pending = earlier.length > 0 ? attempted : [],
    } = document.data;
    const unblanked = journal.mentionPages.filter(
      (page) => !attempted.includes(page) || pending.includes(page),
    );
    const leftovers: Message[] =
      wasLocked && unblanked.length > 0 ? [...uncleaned, { code: 'mentions-sealed' }] : uncleaned;
    // If the disk refuses this, the next start finds the erasure unattempted, and goes through it again.
    await document.putBack(() => ({
      attempted: [...journal.erasurePages],
      leftovers,
      ...(leftovers.length > 0 && this.folder.codec.keys && { unblanked }),
    }));
    return leftovers;
  }

  get #isLocked(): boolean {
    return this.folder.codec.access === 'locked';
  }

  async #open(): Promise<StoredDocument<Stored>> {
    const { folder } = this;
    const format = { file: folder.path('cleanup'), version: 1, schema: stored };
    return (this.#document ??= await StoredDocument.open(folder, {
      ...format,
      empty: { attempted: [], leftovers: [] },
    }));
  }
}
