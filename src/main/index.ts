import { join } from 'node:path';
import { app } from 'electron';
import { CommandError, type Job } from './cli/command';
import { parseCommandLine, type Request } from './cli/command-line';
import { finishRollback } from './cli/finish-rollback';
import { reportFailure, terminal } from './cli/terminal';
import { startAtBootOf } from './shell/boot';
import { lockFolder } from './shell/folder-lock';
import { exitWith, goHeadless, hasDisplay } from './shell/headless';
import { keepChromiumOffline } from './shell/offline';
import { runApp } from './shell/run-app';
import { DataFolder } from './storage/data-folder';

function readRequest(): Request {
  const args = process.argv.slice(1);
  // In a checkout the app's folder is an argument too, and Chromium's switches may come before it.
  const appFolderAt = app.isPackaged ? -1 : args.findIndex((word) => !word.startsWith('-'));
  try {
    const request = parseCommandLine(
      args.filter((_word, index) => index !== appFolderAt),
      app.getVersion(),
    );
    if (request.kind === 'window' && !hasDisplay())
      throw new CommandError('There is no display to open a window on.');
    return request;
  } catch (error) {
    goHeadless();
    throw error;
  }
}

async function runCommand(job: Job, folder: DataFolder): Promise<void> {
  goHeadless();
  const resources = join(app.getAppPath(), 'resources');
  async function claimFolder(): Promise<void> {
    if (lockFolder(folder)) return finishRollback(folder, resources);
    throw new CommandError(`Vitrine is running on ${folder.root}. Close it, then run this again.`);
  }
  await job({ folder, resources, terminal, claimFolder, startAtBoot: startAtBootOf(folder, 'command') });
  await exitWith(0);
}

async function main(): Promise<void> {
  const devServer = (app.isPackaged ? null : URL.parse(process.env.ELECTRON_RENDERER_URL ?? '')) ?? undefined;
  keepChromiumOffline(devServer);

  const request = readRequest();
  const folder = new DataFolder(request.dataDir ?? app.getPath('userData'));
  if (request.kind === 'command') await runCommand(request.job, folder);
  else await runApp(folder, request, devServer);
}

main().catch((error: unknown) => exitWith(reportFailure(error)));
