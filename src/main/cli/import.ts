import { resolve } from 'node:path';
import { undoRemarks } from '@shared/desk/importing';
import { encodingNamed } from '@shared/encodings';
import { describe } from '@shared/wording/describe';
import { ignoreProgress } from '@shared/wording/message';
import { counted } from '@shared/wording/words';
import { CommandError, UsageError, type Command, type Job } from './command';
import { leavesSealed, printSummary, withFlag } from './import-summary';
import { backUpNow, openDesk } from './open-desk';
import { readUnlockFile } from './passphrase';

const undoJob: Job = async (context) => {
  const desk = await openDesk(context, 'write');
  const undone = await desk.imports.undoList(ignoreProgress);
  if (!undone.ok) throw new CommandError(describe(undone.error));
  context.terminal.print(describe({ code: 'list-undone', ...undone.value }));
  for (const remark of undoRemarks(undone.value)) context.terminal.print(`  ${describe(remark)}`);
  await backUpNow(desk, context);
};

export const importCommand: Command = {
  help: `vitrine import FILE... [--passphrase-file FILE] [--encoding NAME] [--match-only]
    Merge bundles, backups and JSON exports, and add CSV, XLSX or vCard lists. Close Vitrine first.
    With --match-only, a list completes the people whom the stand met, and adds nobody.
  vitrine import --undo
    Take back the latest import of a list.`,
  flags: ['passphrase-file', 'encoding'],
  switches: ['match-only', 'undo'],

  parse(files, flags) {
    const matchOnly = 'match-only' in flags;
    if ('undo' in flags) {
      if (files.length > 0 || matchOnly || 'encoding' in flags || 'passphrase-file' in flags)
        throw new UsageError('import --undo takes no FILE and no other option. It undoes the latest list.');
      return undoJob;
    }
    if (files.length === 0) throw new UsageError('import needs at least one FILE.');
    const encoding = flags.encoding === undefined ? undefined : encodingNamed(flags.encoding);
    if (flags.encoding !== undefined && !encoding)
      throw new UsageError(
        `There is no encoding "${flags.encoding}". Use a name such as utf-8, windows-1252, windows-1256 or macintosh.`,
      );

    return async (context) => {
      const { terminal } = context;
      const passphrase = await readUnlockFile(flags['passphrase-file'], terminal);
      const secrets = { passphrase, unlockSecret: context.secret, mayStayLocked: true };
      const desk = await openDesk(context, 'create', { worksLocked: true });

      let [failures, isPartial] = [0, false];
      for (const file of files) {
        const imported = await desk.imports.import(
          { path: resolve(file), ...secrets, encoding, matchOnly },
          ignoreProgress,
        );
        if (imported.ok) {
          printSummary(terminal, file, imported.value);
          isPartial ||= leavesSealed(imported.value);
        } else {
          failures += 1;
          terminal.warn(`${file}: ${withFlag(imported.error)}`);
        }
      }
      if (failures < files.length) await backUpNow(desk, context);
      if (failures > 0)
        throw new CommandError(`${counted(failures, 'file was', 'files were')} not imported.`);
      if (isPartial) throw new CommandError('The import is incomplete.');
    };
  },
};
