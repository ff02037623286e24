import { z } from 'zod';
import {
  editableEntry,
  hasField,
  overlay,
  resolve,
  withEdit,
  withoutEdits,
  type EditableFields,
  type Overlay,
} from '@shared/content/overlay';
import type { Site } from '@shared/content/site';
import type { DataProblem, WriteFailure } from '@shared/data-problems';
import { fail, type Result } from '@shared/result';
import type { DataFolder } from '../storage/data-folder';
import { StoredDocument } from '../storage/stored-document';

const stored = z.object({ edits: overlay });

/** The bundled site under the admin's edits. */
export class ContentStore {
  private constructor(
    private readonly bundled: Site,
    private readonly document: StoredDocument<{ edits: Overlay }>,
  ) {}

  static async open(folder: DataFolder, bundled: Site): Promise<ContentStore> {
    const format = { file: folder.path('overlay'), version: 1, schema: stored, empty: { edits: {} } };
    return new ContentStore(bundled, await StoredDocument.open(folder, format));
  }

  get site(): Site {
    return resolve(this.bundled, this.document.data.edits).site;
  }

  get editedIds(): string[] {
    return Object.keys(this.document.data.edits);
  }

  get problems(): DataProblem[] {
    return this.document.problems;
  }

  async edit(id: string, values: EditableFields): Promise<Result<undefined, WriteFailure | 'no-such-field'>> {
    const entry = editableEntry(this.bundled, id);
    if (!entry || !Object.keys(values).every((field) => hasField(entry, field))) return fail('no-such-field');
    return this.document.update(({ edits }) => ({ edits: withEdit(edits, entry, values) }));
  }

  revert(id: string): Promise<Result<undefined, WriteFailure>> {
    return this.document.update(({ edits }) => ({ edits: withoutEdits(edits, id) }));
  }
}
