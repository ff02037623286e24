import { reportText } from '@shared/health/report-text';
import { describe, worded } from '@shared/wording/describe';
import { thisBuild } from '../health/checks/build';
import { saveSupportFile } from '../health/support-file';
import { CommandError, refuseExtra, UsageError, type Command } from './command';
import { orFail } from './outcome';
import { withProgress } from './progress';

export const doctorCommand: Command = {
  help: `vitrine doctor [--json] [--support FILE]
    Check that this PC is ready for doors. Exits with 1 if a check fails. Works while Vitrine is running.
      --json                   print the results as JSON
      --support FILE           also save the results, versions and log, with no personal data`,
  flags: ['support'],
  switches: ['json'],

  parse(operands, flags) {
    refuseExtra(operands);
    const { support } = flags;
    if (support === '') throw new UsageError('--support needs a value.');

    return async ({ folder, resources, terminal, startAtBoot }) => {
      // Loaded here, so that other commands do not wait for the desk's libraries.
      const { readNewVideos, runChecks } = await import('../health/run-checks');
      const build = thisBuild();
      const boot = await startAtBoot.status().catch(() => undefined);
      await withProgress((onProgress) => readNewVideos(folder, onProgress));
      const report = await runChecks(folder, { build, resources, boot });
      terminal.print('json' in flags ? JSON.stringify(worded(report), null, 2) : reportText(report));

      if (support) {
        const saved = await saveSupportFile(folder, { build, report }, support);
        const note = `Saved the support file to ${orFail(saved, `Could not write ${support}`).file}`;
        // The JSON is alone on standard output.
        if ('json' in flags) terminal.warn(note);
        else terminal.print(note);
      }

      const failed = report.checks.flatMap(({ status, title }) =>
        status === 'failure' ? describe(title) : [],
      );
      if (!report.ok) throw new CommandError(`Not ready for doors: ${failed.join(', ')}.`);
    };
  },
};
