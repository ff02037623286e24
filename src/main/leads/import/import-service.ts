import type { ImportPreview, LatestList } from '@shared/desk/importing';
import type { Result } from '@shared/result';
import type { Message, OnProgress } from '@shared/wording/message';
import type { LeadRepository } from '../repository';
import type { Secrets } from './backup-keys';
import { importFile, previewFile, type Imported, type ImportRequest } from './import-file';
import { restore } from './restore';
import { latestList, undoLatestList, type Undone } from './undo-list';

export class ImportService {
  constructor(private readonly repository: LeadRepository) {}

  async preview(request: ImportRequest, onProgress: OnProgress): Promise<Result<ImportPreview, Message>> {
    return previewFile(await this.repository.current(), request, onProgress);
  }

  import(request: ImportRequest, onProgress: OnProgress): Promise<Imported> {
    return this.repository.change(() => importFile(this.repository, request, onProgress));
  }

  /** The one that can be undone. */
  async latestList(): Promise<LatestList | undefined> {
    return latestList(await this.repository.current());
  }

  undoList(onProgress: OnProgress): Promise<Undone> {
    return this.repository.change(() => undoLatestList(this.repository, onProgress));
  }

  /** Only with the app closed, since it also writes settings and visit counts. */
  restore(file: string, onProgress: OnProgress, secrets: Secrets = {}): Promise<Imported> {
    return this.repository.change(() => restore(this.repository, file, secrets, onProgress));
  }
}
