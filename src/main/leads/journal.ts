import { basename } from 'node:path';
import { z } from 'zod';
import { auditEntry, type AuditEntry } from '@shared/desk/audit';
import { erased, type Erased } from '@shared/leads/lead';
import { mention, Mentions, type Mention } from '@shared/leads/mentions';
import type { Codec } from '../storage/codec';
import { isSealed, type Sealed } from '../storage/sealed-record';
import { decodeText, isNewerThan, parseJson, withinDepth } from '../storage/stored-text';
import { idOfMark } from './entry';
import { ExportMarks, formatMarks } from './export-marks';
import { ListHistory, listMarks } from './list-history';

const formatVersion = 1;

const page = z.looseObject({
  /** Its `file` is sealed, because that name may be a person's. The rest holds only counts, ids and positions. */
  entry: auditEntry,
  /** The mark of each version of a lead that was exported for the first time, in whatever format. */
  exported: z.array(z.string()).optional(),
  exportedAs: formatMarks.optional(),
  /** The ids of leads that came in, and so exist elsewhere too. */
  imported: z.array(z.string()).optional(),
  erased: z.array(erased).optional(),
  mentions: z.array(mention).optional(),
  /** The `iv` of each sealed version that a repair dropped, and that sync must not fetch again. */
  spoilt: z.array(z.string()).optional(),
  ...listMarks.shape,
});
export type JournalPage = z.infer<typeof page>;

/** What one unit tells another of its erasures. */
export interface Erasures {
  erased: Erased[];
  mentions: Mention[];
}

const storedPage = z.looseObject({ entry: z.unknown() });

export function parsePage(bytes: Uint8Array, codec: Codec): JournalPage | 'newer' | 'damaged' {
  const { text } = decodeText(bytes);
  if (isNewerThan(formatVersion, text)) return 'newer';
  const stored = storedPage.safeParse(withinDepth(parseJson(text))).data;
  // The erasures on a page count even if the name of its file is damaged.
  const entry = stored && (codec.decode(stored.entry) ?? stored.entry);
  const parsed = page.safeParse(stored && { ...stored, entry }).data;
  // Not zod's copy of one that is still sealed, since its checksum covers the order of its fields.
  return parsed && isSealed(entry)
    ? { ...parsed, entry: entry as AuditEntry & Sealed }
    : (parsed ?? 'damaged');
}

/** An entry that is still sealed has no `file`, and so is written back as it was read. */
export function formatPage(contents: JournalPage, codec: Codec): string {
  const { file, ...rest } = contents.entry;
  const label: object = rest;
  const entry = file === undefined ? contents.entry : codec.encode(contents.entry, label);
  return `${JSON.stringify({ formatVersion, ...contents, entry })}\n`;
}

/**
 * The audit trail, and with it what has been exported and erased. Each entry is a new file under a unique name,
 * so a command can add one beside the running app.
 */
export class Journal {
  readonly entries: AuditEntry[] = [];
  /** In any format. `exports` has each format's own. */
  readonly exportedMarks = new Set<string>();
  readonly exports = new ExportMarks();
  readonly idsHeldElsewhere = new Set<string>();
  readonly erased = new Map<string, Erased>();
  /** Where erased people were mentioned, and what blanks them there. */
  readonly mentions: Mention[] = [];
  readonly blanker = new Mentions();
  readonly lists = new ListHistory();
  /** All that must leave the files and the backups. */
  readonly toScrub = { ids: this.erased, mentions: this.blanker, undone: this.lists.undone };
  /** The names of the pages that erase something, or undo a list. */
  readonly erasurePages: string[] = [];
  /** Those of them that list mentions, which only the private key can blank in a sealed record. */
  readonly mentionPages: string[] = [];
  readonly #entriesByFile = new Map<string, AuditEntry>();

  /** Whether this would be the first that is heard of an erasure, or its earliest date. */
  isNews({ id, erasedAt }: Erased): boolean {
    const known = this.erased.get(id);
    return !known || erasedAt < known.erasedAt;
  }

  /** A position in a damaged file or in the audit trail means nothing on another unit. */
  newsIn({ erased, mentions }: Erasures): Erasures {
    const travels = ({ holder }: Mention) => holder !== 'damaged' && holder !== 'journal';
    return {
      erased: erased.filter((each) => this.isNews(each)),
      mentions: mentions.filter((each) => travels(each) && !this.blanker.has(each)),
    };
  }

  take(file: string, page: JournalPage): void {
    const { entry, exported = [], imported = [], erased = [], mentions = [] } = page;
    const known = this.#entriesByFile.get(file);
    if (known) {
      // The name of its file may have been opened since, or blanked by an erasure.
      delete known.sealed;
      Object.assign(known, entry);
      return;
    }
    this.#entriesByFile.set(file, entry);
    this.entries.push(entry);
    this.exports.take(page);
    for (const mark of exported) this.exportedMarks.add(mark);
    for (const id of [...exported.map(idOfMark), ...imported]) this.idsHeldElsewhere.add(id);
    for (const record of erased) if (this.isNews(record)) this.erased.set(record.id, record);
    for (const each of mentions) {
      this.mentions.push(each);
      this.blanker.add(each);
    }
    this.lists.take(entry, page);
    if (mentions.length > 0) this.mentionPages.push(basename(file));
    if (erased.length + mentions.length > 0 || page.undone) this.erasurePages.push(basename(file));
  }
}
