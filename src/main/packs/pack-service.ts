import { fail, ok, type Result } from '@shared/result';
import type { Message, OnProgress } from '@shared/wording/message';
import type { DataFolder } from '../storage/data-folder';
import type { WriteQueue } from '../storage/durable-write';
import { openPack, type PackPreview } from './open-pack';
import type { PackDocuments } from './pack-format';
import { savePack, type NewPack, type SavedPack } from './save-pack';
import { stagePack } from './stage-pack';

/** The heavy part of content packs, which the worker keeps off main. */
export class PackService {
  constructor(
    private readonly folder: DataFolder,
    private readonly turns: WriteQueue,
  ) {}

  save(pack: NewPack, file: string, onProgress: OnProgress): Promise<SavedPack> {
    return savePack(this.folder, pack, file, onProgress);
  }

  async preview(file: string, onProgress: OnProgress): Promise<Result<PackPreview, Message>> {
    const opened = await openPack(file, onProgress);
    if (!opened.ok) return opened;
    const { documents, fingerprint } = opened.value;
    return ok({ documents, fingerprint });
  }

  /** It reads the pack afresh, so that nothing large stays in memory while the admin reads the summary. */
  async stage(
    { file, fingerprint }: { file: string; fingerprint: number },
    onProgress: OnProgress,
  ): Promise<Result<PackDocuments, Message>> {
    const opened = await openPack(file, onProgress);
    // It was whole when its summary was read.
    if (!opened.ok) return fail('pack-gone');
    if (opened.value.fingerprint !== fingerprint) return fail('pack-changed');
    // Pictures wait their turn, because an erasure removes temporary files. Videos do not, so no backup waits for them.
    return stagePack(this.folder, opened.value, onProgress, (job) => this.turns.run(job));
  }
}
