import type { ImportPreview, LatestList } from '@shared/desk/importing';
import type { Result } from '@shared/result';
import type { Message, OnProgress } from '@shared/wording/message';
import type { LeadRepository } from '../repository';
import type { Secrets } from './backup-keys';
import { importFile, previewFile, type Imported, type ImportRequest } from './import-file';
import { restore, type SealFiles } from './restore';
import { latestList, undoLatestList, type Undone } from './undo-list';

/** What an import asks of the sealing, which is built on the leads. */
interface Sealing {
  /** A step of a job. It seals all that the folder still holds in plain. */
  finishSealing(repository: LeadRepository, onProgress: OnProgress): Promise<void>;
  sealFiles: SealFiles;
}

export class ImportService {
  constructor(
    private readonly repository: LeadRepository,
    private readonly sealing: Sealing,
  ) {}

  async preview(request: ImportRequest, onProgress: OnProgress): Promise<Result<ImportPreview, Message>> {
    return previewFile(await this.repository.current(), request, onProgress);
  }

  import(request: ImportRequest, onProgress: OnProgress): Promise<Imported> {
    return this.#takeIn(() => importFile(this.repository, request, onProgress), onProgress);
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
    const { repository, sealing } = this;
    return this.#takeIn(() => restore(repository, file, secrets, sealing.sealFiles, onProgress), onProgress);
  }

  /** A plain folder may take a backup's key on the way, even in a job that then fails. */
  #takeIn(job: () => Promise<Imported>, onProgress: OnProgress): Promise<Imported> {
    const { repository, sealing } = this;
    return repository.change(async () => {
      const wasPlain = !repository.folder.codec.keys;
      const imported = await job();
      if (wasPlain && repository.folder.codec.keys) await sealing.finishSealing(repository, onProgress);
      return imported;
    });
  }
}
