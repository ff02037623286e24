import { describe, describeProblem } from '@shared/wording/describe';
import type { DeskServices } from '../desk/services';
import type { LeadRepository } from '../leads/repository';
import { SettingsStore } from '../settings/settings-store';
import { CommandError, type CommandContext } from './command';
import { requireFolder } from './outcome';

/** `read` works beside the running app. `create` is `write`, and starts a data folder if there is none. */
export async function openDesk(
  { folder, terminal, claimFolder }: CommandContext,
  access: 'read' | 'write' | 'create',
  { worksLocked = false } = {},
): Promise<DeskServices & { repository: LeadRepository }> {
  if (access !== 'create') requireFolder(folder);
  if (folder.codec.access === 'locked' && !worksLocked)
    throw new CommandError(describe({ code: 'needs-unlock-file' }));
  if (access !== 'read') {
    await claimFolder();
    await folder.removeLeftovers();
  }

  // Loaded here, so that other commands do not wait for the desk's libraries.
  const { LeadRepository } = await import('../leads/repository');
  const { deskServices } = await import('../desk/services');
  const { values: settings } = await SettingsStore.open(folder);
  const context = { settings, by: 'command', holdsFolder: access !== 'read' } as const;
  const repository = new LeadRepository(folder, context);
  const desk = deskServices(repository);
  for (const problem of await desk.leads.problems()) terminal.warn(`Warning: ${describeProblem(problem)}`);
  const { problem } = await desk.sealing.status();
  if (problem) terminal.warn(`Warning: ${describe(problem)}`);
  return { ...desk, repository };
}

/** The app backs up a minute after a change. A command that has added or erased leads does so before it ends. */
export async function backUpNow({ safekeeping }: DeskServices, { terminal }: CommandContext): Promise<void> {
  const backedUp = await safekeeping.backUp();
  if (!backedUp.ok) terminal.warn(`Warning: ${describe(backedUp.error)}`);
}
