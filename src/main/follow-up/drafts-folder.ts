// What a run leaves behind: a folder of drafts for each owner, and for webmail a sheet with the attachments beside it.

import { parse } from 'node:path';
import type { SaveFailure } from '@shared/data-problems';
import type { Letter } from '@shared/follow-up/letter';
import type { Language } from '@shared/language';
import { fullName } from '@shared/leads/lead';
import type { Profile } from '@shared/leads/profile';
import { cleanLine } from '@shared/clean-text';
import { ok, type Result } from '@shared/result';
import type { OnProgress } from '@shared/wording/message';
import { sheetOf, workbookBytes, type SheetColumn } from '../spreadsheets/write-workbook';
import type { OutsideFolder } from '../storage/outside-files';
import { emlOf } from './eml';
import { FileNames, Subfolder } from './file-names';
import type { Attachment } from './materials';

export interface Draft extends Letter {
  profile: Profile;
  language: Language;
  /** One that is `isPersonal` is about its reader, and must reach nobody else. */
  attachments: { file: Attachment; isPersonal: boolean }[];
  /** The titles of what they asked for, and do not get. */
  unattached: string[];
}

type Row = Omit<Draft, 'attachments'> & { files: string[] };

const mergeColumns: SheetColumn<Row>[] = [
  { header: 'Email', width: 34, textOf: ({ profile }) => profile.email },
  { header: 'Name', width: 26, textOf: ({ profile }) => fullName(profile) },
  { header: 'Language', width: 13, textOf: ({ language }) => language },
  { header: 'Owner', width: 18, textOf: ({ profile }) => profile.owner },
  { header: 'Subject', width: 44, textOf: ({ subject }) => subject },
  { header: 'Body', width: 70, kind: 'prose', textOf: ({ body }) => body },
  { header: 'Attachments', width: 60, kind: 'prose', textOf: ({ files }) => files.join('\n') },
  { header: 'Not Attached', width: 40, kind: 'prose', textOf: ({ unattached }) => unattached.join('\n') },
];

export class DraftsFolder {
  // Vitrine's own names are taken first, so that an owner who is called "Attachments" gives way.
  readonly #names = new FileNames();
  readonly #sheet = this.#names.take('Mail merge', '.xlsx');
  readonly #attachments = new Subfolder(this.#names, 'Attachments');
  readonly #owners = new Map([['', new Subfolder(this.#names, 'No owner')]]);

  readonly #sharedPaths = new WeakMap<Attachment, string>();
  readonly #rows: Row[] = [];

  constructor(private readonly outside: OutsideFolder) {}

  /** The draft comes last, so that none exists whose row would name a missing file. */
  async add({ attachments, ...draft }: Draft): Promise<Result<undefined, SaveFailure>> {
    const { email, company, owner } = draft.profile;
    const name = cleanLine(fullName(draft.profile));

    const files: string[] = [];
    for (const { file, isPersonal } of attachments) {
      const kept = await this.#keep(file, isPersonal ? name || email : undefined);
      if (!kept.ok) return kept;
      files.push(kept.value);
    }

    const to = { name, address: email };
    const eml = await emlOf({ ...draft, to, attachments: attachments.map(({ file }) => file) });
    const title = [name || email, company].filter(Boolean).join(' - ');
    const saved = await this.outside.save(this.#folderOf(owner).place(title, '.eml'), eml);
    if (saved.ok) this.#rows.push({ ...draft, files });
    return saved;
  }

  async addMergeSheet(onProgress: OnProgress): Promise<Result<undefined, SaveFailure>> {
    const sheet = { name: 'Follow-up', columns: mergeColumns, rows: this.#rows };
    return this.outside.save([this.#sheet], await workbookBytes([sheetOf(sheet)], onProgress));
  }

  #folderOf(owner: string): Subfolder {
    const folder = this.#owners.get(owner) ?? new Subfolder(this.#names, owner);
    this.#owners.set(owner, folder);
    return folder;
  }

  /** Resolves to its path from the sheet. A personal file bears its reader's name, for whoever attaches it by hand. */
  async #keep(file: Attachment, reader?: string): Promise<Result<string, SaveFailure>> {
    const known = this.#sharedPaths.get(file);
    if (known) return ok(known);
    const { name, ext } = parse(file.name);
    const place = this.#attachments.place(reader ? `${reader} - ${name}` : name, ext);
    const saved = await this.outside.save(place, file.bytes);
    if (!saved.ok) return saved;
    if (!reader) this.#sharedPaths.set(file, place.join('/'));
    return ok(place.join('/'));
  }
}
