import type { SheetSummary } from '@shared/texts/sheet';
import { writeFailure } from '@shared/data-problems';
import { languageTable, type Language } from '@shared/language';
import { describe, describeProblem, explain } from '@shared/wording/describe';
import { ignoreProgress } from '@shared/wording/message';
import { counted } from '@shared/wording/words';
import { readBundledContent } from '../content/bundled-site';
import { ContentStore } from '../content/content-store';
import { SettingsStore } from '../settings/settings-store';
import {
  CommandError,
  refuseExtra,
  UsageError,
  type CommandContext,
  type Job,
  type Terminal,
} from './command';
import { orFail, requireFolder } from './outcome';

export const textsHelp = `vitrine content texts export FILE.xlsx
    Write every text, in English, French and Arabic, to a spreadsheet. Works while Vitrine is running.
vitrine content texts import FILE.xlsx [--check]
    Read it back, and name each row that is not taken. Close Vitrine first.
    With --check, only list what would change, which works while Vitrine is running.`;

async function openTexts({ folder, resources, terminal }: CommandContext) {
  // Loaded here, so that other commands do not wait for the spreadsheet's libraries.
  const { TextsService } = await import('../content/texts/texts-service');
  const content = await ContentStore.open(folder, readBundledContent(resources));
  const { values: settings } = await SettingsStore.open(folder);
  for (const problem of content.problems) terminal.warn(`Warning: ${describeProblem(problem)}`);
  return { content, texts: new TextsService(folder), source: { resources, edits: content.edits, settings } };
}

function exportTo(file: string): Job {
  return async (context) => {
    requireFolder(context.folder);
    const { texts, source } = await openTexts(context);
    const saved = orFail(await texts.save(source, file, ignoreProgress), `Could not write ${file}`);
    context.terminal.print(`Saved ${counted(saved.texts, 'text')} to ${saved.file}`);
  };
}

const changesListed = 20;

const cellName = (row: number, language?: Language) =>
  `Row ${row}${language ? `, ${languageTable[language].label}` : ''}`;

function printSummary(terminal: Terminal, file: string, summary: SheetSummary, isCheck: boolean): void {
  const { changes, skipped, notices } = summary;
  const listed = isCheck ? changes : changes.slice(0, changesListed);
  terminal.print(
    `${file}: ${counted(changes.length, 'text')} ${isCheck ? 'would change' : 'changed'}, ${skipped.length} skipped`,
  );
  for (const { row, language, before, after } of listed)
    terminal.print(`  ${cellName(row, language)}: ${JSON.stringify(before)} -> ${JSON.stringify(after)}`);
  if (listed.length < changes.length)
    terminal.print(`  and ${(changes.length - listed.length).toLocaleString('en')} more`);
  for (const { row, language, reason } of skipped)
    terminal.print(`  ${cellName(row, language)}: skipped. ${describe(reason)}`);
  for (const notice of notices) terminal.warn(`Note: ${file}: ${describe(notice)}`);
}

function importFrom(file: string, isCheck: boolean): Job {
  return async (context) => {
    const undone = `Could not import ${file}`;
    if (isCheck) requireFolder(context.folder);
    else await context.claimFolder();
    const { content, texts, source } = await openTexts(context);
    const { summary, change, edits } = orFail(await texts.compare(source, file, ignoreProgress), undone);
    const applied =
      isCheck || summary.changes.length === 0
        ? undefined
        : await content.change(change, { from: source.edits, to: edits });
    if (applied?.ok === false) {
      const code = writeFailure.safeParse(applied.error.code).data ?? 'texts-refused';
      throw new CommandError(explain(undone, { code }));
    }
    printSummary(context.terminal, file, summary, isCheck);
  };
}

/** The words after `content texts`. */
export function textsJob([action, file, ...extra]: string[], flags: Partial<Record<string, string>>): Job {
  if (!file || (action !== 'export' && action !== 'import'))
    throw new UsageError('Use "content texts export FILE.xlsx" or "content texts import FILE.xlsx".');
  refuseExtra(extra);
  const allowed = action === 'import' ? ['data-dir', 'force', 'check'] : ['data-dir', 'force'];
  const stray = Object.keys(flags).find((flag) => !allowed.includes(flag));
  if (stray) throw new UsageError(`content texts ${action} has no option --${stray}.`);
  return action === 'export' ? exportTo(file) : importFrom(file, 'check' in flags);
}
