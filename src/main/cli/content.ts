import { existsSync } from 'node:fs';
import {
  keepable,
  maxPackName,
  packName,
  type Keepable,
  type PackCounts,
  type PackSummary,
} from '@shared/ipc/packs';
import { describe } from '@shared/wording/describe';
import { applyPack } from '../packs/apply-pack';
import { openPack } from '../packs/open-pack';
import { openImporter } from '../packs/pack-importer';
import { savePack } from '../packs/save-pack';
import { checkVideos, stagePack } from '../packs/stage-pack';
import { summarise } from '../packs/summarise';
import type { DataFolder } from '../storage/data-folder';
import { refuseExtra, UsageError, type Command, type Job } from './command';
import { textsHelp, textsJob } from './content-texts';
import { orFail, requireFolder } from './outcome';
import { withProgress } from './progress';

function exportTo(file: string, typedName?: string): Job {
  const { data: name, error } = packName.optional().safeParse(typedName);
  if (error) throw new UsageError(`--name must have 1 to ${maxPackName} characters.`);

  return async ({ folder, resources, terminal }) => {
    requireFolder(folder);
    const { packs } = await openImporter(folder, resources);
    const undone = `Could not write ${file}`;
    const pack = { content: orFail(packs.toExport(), undone), name };
    const saved = orFail(
      await withProgress((onProgress) => savePack(folder, pack, file, onProgress)),
      undone,
    );
    terminal.print(`Saved the content pack to ${saved.file}`);
    for (const notice of saved.notices) terminal.warn(`Warning: ${describe(notice)}`);
  };
}

const listed = (counts: PackCounts) => describe({ code: 'pack-counts', ...counts }) || 'no edits or tours';

interface Import {
  keep: Keepable[];
  isCheck: boolean;
}

/** With no flag, the lines are those that scripts have always had. */
function summaryLines(summary: PackSummary, { keep, isCheck }: Import, givenName?: string): string[] {
  const { name, brandName, savedAt, holds, replaces, settings, losses, notices } = summary;
  const goes = ({ keptWith }: { keptWith?: Keepable }) => !keptWith || !keep.includes(keptWith);
  const isFull = isCheck || keep.length > 0;
  return [
    ...(isFull || givenName ? [`Name: ${name}`] : []),
    `Brand: ${brandName}`,
    `Saved: ${savedAt}`,
    `Holds: ${listed(holds)}`,
    `Replaced here: ${listed(keep.includes('tours') ? { ...replaces, tours: 0 } : replaces)}`,
    ...(isFull ? losses.filter(goes).map(({ text }) => `Lost here: ${describe(text)}`) : []),
    ...keep.map((kept) => `Kept here: the ${kept}`),
    ...settings.filter(goes).map(({ label, from, to }) => `${label}: ${describe(from)} -> ${describe(to)}`),
    ...notices.map(describe),
  ];
}

function importFrom(file: string, request: Import): Job {
  return async ({ folder, resources, terminal, claimFolder }) => {
    const undone = `Could not import ${file}`;
    // Before the claim, which creates the data folder.
    const pack = orFail(await openPack(file), undone);
    if (!request.isCheck) await claimFolder();
    const { packs, bundled } = await openImporter(folder, resources);
    const summary = summarise(pack.documents, packs, bundled);
    const lines = summaryLines(summary, request, pack.documents.name);
    if (summary.older) terminal.warn(`Warning: ${describe(summary.older)}`);

    if (request.isCheck) {
      orFail(await withProgress((onProgress) => checkVideos(pack, onProgress)), undone);
      const standing = summary.isInPlace ? 'in place already' : 'in order';
      terminal.print([`${file} is ${standing}. Nothing was changed.`, ...lines].join('\n  '));
      return;
    }
    const staged = orFail(await withProgress((onProgress) => stagePack(folder, pack, onProgress)), undone);
    const applied = orFail(await applyPack(packs, staged, { file, keep: request.keep }), undone);
    terminal.print([`Imported ${file}`, ...lines].join('\n  '));
    if (applied?.isUnchanged) terminal.print(describe({ code: 'pack-unchanged' }));
    if (packs.latest) terminal.print('To go back, run "vitrine content undo".');
  };
}

const undo: Job = async (context) => {
  requireFolder(context.folder);
  await context.claimFolder();
  const { packs } = await openImporter(context.folder, context.resources);
  const { latest } = packs;
  orFail(await packs.undo(), 'Could not undo');
  context.terminal.print(`Undid the import of ${latest?.name ?? 'the pack'}.`);
};

const importSwitches = ['check', ...keepable.map((kept) => `keep-${kept}`)];

export const contentCommand: Command = {
  help: `vitrine content export FILE [--name NAME]
    Save the brand, edits, uploads, tours and show settings as a pack. Works while Vitrine is running.
vitrine content import FILE [--keep-timers] [--keep-tours] [--check]
    Replace them with a pack's. Leads, PINs and the device's own settings stay. Close Vitrine first.
      --keep-timers            keep this unit's idle, warning and lock times
      --keep-tours             keep this unit's tours and decks, and add the pack's others
      --check                  only check the pack, and say what would be lost
vitrine content undo
    Go back to how they were before the latest import. Close Vitrine first.
${textsHelp}`,
  flags: ['name'],
  switches: importSwitches,

  parse([action, ...rest], flags) {
    if (action === 'texts') return textsJob(rest, flags);
    const stray = action === 'import' ? undefined : importSwitches.find((flag) => flag in flags);
    if (stray) throw new UsageError(`--${stray} is only for "content import".`);
    if ('name' in flags && action !== 'export') throw new UsageError('--name is only for "content export".');
    if (action === 'undo') {
      refuseExtra(rest);
      return undo;
    }
    const [file, ...extra] = rest;
    if (!file || (action !== 'export' && action !== 'import'))
      throw new UsageError('Use "content export FILE", "content import FILE" or "content undo".');
    refuseExtra(extra);
    if (action === 'export') return exportTo(file, flags.name);
    return importFrom(file, {
      keep: keepable.filter((kept) => `keep-${kept}` in flags),
      isCheck: 'check' in flags,
    });
  },
};

/** No command may write on top of half a content pack. */
export async function finishRollback(folder: DataFolder, resources: string): Promise<void> {
  if (!existsSync(folder.path('packUndo'))) return;
  const recovered = await (await openImporter(folder, resources)).packs.recover();
  orFail(recovered, 'An unfinished import of a content pack could not be rolled back');
}
