import { app } from 'electron';
import { parseCommandLine } from './cli/command-line';
import { reportFailure, terminal } from './cli/terminal';
import { keepChromiumOffline } from './shell/offline';
import { runApp } from './shell/run-app';
import { runCommand } from './shell/run-command';
import { DataFolder } from './storage/data-folder';

/** In a checkout the app's folder is an argument too, and Chromium's switches may come before it. */
function ownArguments(): string[] {
  const args = process.argv.slice(1);
  return app.isPackaged
    ? args
    : args.toSpliced(
        args.findIndex((word) => !word.startsWith('-')),
        1,
      );
}

async function main(): Promise<void> {
  const request = parseCommandLine(ownArguments(), app.getVersion());
  if (request.kind === 'print') {
    terminal.print(request.text);
    app.exit(0);
    return;
  }

  const folder = new DataFolder(request.dataDir ?? app.getPath('userData'));
  const devServer = app.isPackaged
    ? undefined
    : (URL.parse(process.env.ELECTRON_RENDERER_URL ?? '') ?? undefined);
  keepChromiumOffline(devServer);

  if (request.kind === 'command') {
    await runCommand(request.job, folder);
    app.exit(0);
  } else {
    await runApp(folder, request.kiosk, devServer);
  }
}

main().catch((error: unknown) => app.exit(reportFailure(error)));
