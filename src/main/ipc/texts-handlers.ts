import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import type { Change } from '@shared/content/changes';
import type { Overlay } from '@shared/content/overlay';
import { writeFailure } from '@shared/data-problems';
import { fail, ok } from '@shared/result';
import { announcing } from './announcing';
import type { Desktop } from './desktop';
import { chooseFile, datedName } from './destination';
import type { Handlers } from './dispatch';
import type { Services } from './services';

export function textsHandlers(
  { worker, resources, content, settings }: Services,
  desktop: Desktop,
): Handlers<'texts'> {
  const announced = announcing(desktop, 'site.changed');
  const source = () => ({ resources, edits: content.edits, settings: settings.values });
  /** The latest file, and what its summary promised, for the edits that it was compared with. */
  let chosen:
    { token: string; file: string; previewed?: { from: Overlay; to: Overlay; change: Change } } | undefined;

  return {
    async 'texts.save'({ drive }, caller, onProgress) {
      const file = await chooseFile(desktop, caller, drive, datedName('texts', 'xlsx', settings.values));
      return file.ok ? worker.call.texts.save(source(), file.value, onProgress) : file;
    },

    async 'texts.choose'() {
      const [file] = await desktop.askWhatToOpen({ name: 'Spreadsheets', extensions: ['xlsx'] });
      if (file === undefined) return undefined;
      chosen = { token: randomUUID(), file };
      return { token: chosen.token, name: basename(file) };
    },

    async 'texts.preview'({ token }, _caller, onProgress) {
      const [sheet, now] = [chosen, source()];
      if (sheet?.token !== token) return fail('file-forgotten');
      const compared = await worker.call.texts.compare(now, sheet.file, onProgress);
      if (!compared.ok) return compared;
      sheet.previewed = { from: now.edits, to: compared.value.edits, change: compared.value.change };
      return ok(compared.value.summary);
    },

    async 'texts.apply'({ token }) {
      const previewed = chosen?.token === token ? chosen.previewed : undefined;
      if (!previewed) return fail('file-forgotten');
      if (previewed.from !== content.edits) return fail('texts-moved-on');
      const applied = await announced(content.change(previewed.change, previewed));
      return applied.ok ? applied : fail(writeFailure.safeParse(applied.error.code).data ?? 'texts-refused');
    },
  };
}
