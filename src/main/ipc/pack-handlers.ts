import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import type { OfferedPack } from '@shared/ipc/packs';
import { fail, ok } from '@shared/result';
import { mountedPaths } from '../storage/drives';
import type { Desktop } from './desktop';
import { chooseFile, datedName } from './destination';
import type { Handlers } from './dispatch';
import type { Services } from './services';

export function packHandlers(
  { worker, packs, content, settings, notes }: Services,
  desktop: Desktop,
): Handlers<'packs'> {
  const files = new Map<string, string>();
  const fingerprints = new Map<string, number>();

  function offer(file: string, drive?: string): OfferedPack {
    const token = createHash('sha256').update(file).digest('hex');
    files.set(token, file);
    return { token, name: basename(file), drive };
  }

  /** After a failure too, since a window may have asked between the change and its rollback. */
  function announced<Outcome>(switching: Promise<Outcome>): Promise<Outcome> {
    return switching.finally(() => {
      desktop.announce('site.changed');
      desktop.announce('tours.changed');
    });
  }

  return {
    async 'packs.save'({ drive, name }, caller, onProgress) {
      const [source, packed] = [packs.toExport(), packs.current];
      if (!source.ok) return source;
      const fileName = datedName(name ? `pack ${name}` : 'vitrine-content', 'zip', settings.values);
      const file = await chooseFile(desktop, caller, drive, fileName);
      if (!file.ok) return file;
      const saved = await worker.call.packs.save({ content: source.value, name }, file.value, onProgress);
      if (saved.ok) await notes.notePacked(packed).then(() => desktop.announce('packs.saved'));
      return saved;
    },

    async 'packs.onDrives'() {
      // Loaded on demand, to keep the zip libraries out of the start-up.
      const { findPacks } = await import('../packs/find-packs');
      const found = (await mountedPaths().catch(() => [])).map(async (drive) =>
        (await findPacks(drive)).map((file) => offer(file, basename(drive) || drive)),
      );
      return (await Promise.all(found)).flat();
    },

    async 'packs.choose'() {
      const [file] = await desktop.askWhatToOpen({ name: 'Content packs', extensions: ['zip'] });
      return file === undefined ? undefined : offer(file);
    },

    async 'packs.preview'({ token }, _caller, onProgress) {
      const file = files.get(token);
      if (file === undefined) return fail('file-forgotten');
      const preview = await worker.call.packs.preview(file, onProgress);
      if (!preview.ok) return preview;
      fingerprints.set(token, preview.value.fingerprint);
      const { summarise } = await import('../packs/summarise');
      return ok(summarise(preview.value.documents, packs, content.bundled));
    },

    async 'packs.apply'({ token, keep }, _caller, onProgress) {
      const [file, fingerprint] = [files.get(token), fingerprints.get(token)];
      if (file === undefined || fingerprint === undefined) return fail('file-forgotten');
      const staged = await worker.call.packs.stage({ file, fingerprint }, onProgress);
      if (!staged.ok) return staged;
      const { applyPack } = await import('../packs/apply-pack');
      return announced(applyPack(packs, staged.value, { file, keep }));
    },

    'packs.inPlace': async () => (await import('../packs/pack-in-place')).packInPlace(packs),
    'packs.latest': () => packs.latest,
    'packs.undo': () => announced(packs.undo()),
  };
}
