import { existsSync } from 'node:fs';
import { describeProblem } from '@shared/data-problems';
import { exportFailureText, exportOptions } from '@shared/leads/export-options';
import { exportLeads } from '../leads/export-leads';
import { LeadStore } from '../leads/lead-store';
import { CommandError, refuseExtra, UsageError, type Command } from './command';

const rules: Record<string, string> = {
  format: `--format must be ${exportOptions.shape.format.options.join(' or ')}.`,
  delimiter: '--delimiter must be "," or ";".',
  event: '--event must be at most 120 characters.',
};

export const exportCommand: Command = {
  help: `vitrine export --format json|csv --out FILE [--delimiter ,|;] [--event NAME]
    Write the leads to a file. Works while Vitrine is running.`,
  flags: ['format', 'out', 'delimiter', 'event'],

  parse(operands, { out, ...flags }) {
    refuseExtra(operands);
    const options = exportOptions.safeParse(flags);
    if (!options.success) throw new UsageError(rules[String(options.error.issues[0]?.path[0])]);
    if (!out) throw new UsageError('--out FILE is required.');

    return async ({ folder, terminal }) => {
      // A mistyped folder must not pass for a show with no leads.
      if (!existsSync(folder.root)) throw new CommandError(`There is no data folder at ${folder.root}.`);

      const { leads, problems } = await new LeadStore(folder).readAll();
      for (const problem of [...problems, ...(await folder.setAsideFiles())]) {
        terminal.warn(`Warning: ${describeProblem(problem)}`);
      }

      const exported = await exportLeads(folder, leads, options.data, out);
      if (!exported.ok)
        throw new CommandError(`Could not write ${out}: ${exportFailureText[exported.error]}.`);
      const { count, file } = exported.value;
      terminal.print(`Exported ${count} ${count === 1 ? 'lead' : 'leads'} to ${file}`);

      // These files hold leads that still exist, so a script must not take this export for all of them.
      if (problems.some(({ kind }) => kind === 'newer' || kind === 'unreadable')) {
        throw new CommandError('The export is incomplete: see the warnings above.');
      }
    };
  },
};
