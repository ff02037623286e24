import { exportFormats, exportOptions } from '@shared/desk/export-options';
import { describe } from '@shared/wording/describe';
import { ignoreProgress } from '@shared/wording/message';
import { counted } from '@shared/wording/words';
import { readBundledContent } from '../content/bundled-site';
import { ContentStore } from '../content/content-store';
import type { NamedQuestion } from '../leads/export/job';
import { questionsIn } from '../leads/export/question-columns';
import { SettingsStore } from '../settings/settings-store';
import { CommandError, refuseExtra, UsageError, type Command, type CommandContext } from './command';
import { filterFlags, filterHelp, filterOf } from './filter-flags';
import { openDesk } from './open-desk';
import { orFail } from './outcome';
import { readPassphrase } from './passphrase';
import { personOf, refuseSharedAddress } from './person';

const rules: Record<string, string> = {
  format: `--format must be one of ${exportFormats.join(', ')}.`,
  delimiter: '--delimiter must be "," or ";".',
  person: '--email must be at most 254 characters, and --id at most 200.',
};

async function adminsQuestions({ folder, resources }: CommandContext): Promise<NamedQuestion[]> {
  const content = await ContentStore.open(folder, readBundledContent(resources));
  return questionsIn(content, (await SettingsStore.open(folder)).values);
}

export const exportCommand: Command = {
  help: `vitrine export --format ${exportFormats.join('|')} --out FILE
    Write the leads to a file. Works while Vitrine is running.
      --new                    only what is new or changed since the last export in this format
${filterHelp}
      --email ADDRESS [--all], --id LEAD   all that is held on one person, chosen as for erase
      --delimiter ,|;          for csv
      --passphrase-file FILE   lock a bundle; "-" reads standard input`,
  flags: ['format', 'out', 'delimiter', 'email', 'id', 'passphrase-file', ...filterFlags],
  switches: ['new', 'all'],

  parse(operands, { format, out, delimiter, 'passphrase-file': passphraseFile, ...flags }) {
    refuseExtra(operands);
    const person = personOf(flags);
    const filter = { ...filterOf(flags), onlyNew: 'new' in flags };
    const options = exportOptions.safeParse({ ...filter, format, delimiter, person });
    if (!options.success) throw new UsageError(rules[String(options.error.issues[0]?.path[0])]);
    if (!out) throw new UsageError('--out FILE is required.');
    if (passphraseFile !== undefined && options.data.format !== 'bundle') {
      throw new UsageError('Only a bundle takes a passphrase. That of sealed leads goes in --unlock-file.');
    }

    return async (context) => {
      const { folder, terminal } = context;
      const passphrase = await readPassphrase(passphraseFile, terminal);
      const desk = await openDesk(context, 'read');
      const questions = await adminsQuestions(context);

      const exported = await desk.exports.export(
        { ...options.data, passphrase, questions },
        out,
        ignoreProgress,
      );
      await refuseSharedAddress(exported, desk, person, 'export');
      const { count, rows, file, notices } = orFail(exported, `Could not write ${out}`);
      terminal.print(`Exported ${counted(count, 'lead')} to ${file}`);
      if (rows !== count) terminal.print(`They are from ${counted(rows, 'person', 'people')}, one to a row.`);
      for (const notice of notices) terminal.warn(`Note: ${describe(notice)}`);

      // These files hold leads that still exist, so a script must not take this export for all of them.
      const leftOut = (await desk.leads.problems()).filter(
        ({ kind }) => kind !== 'damaged' && kind !== 'set-aside',
      );
      if (leftOut.some(({ file }) => file.startsWith(folder.path('leads')))) {
        throw new CommandError('The export is incomplete: see the warnings above.');
      }
    };
  },
};
