import { spawnSync } from 'node:child_process';
import { app } from 'electron';
import { CommandError, type Job } from '../cli/command';
import { terminal } from '../cli/terminal';
import type { DataFolder } from '../storage/data-folder';
import { lockFolder, temporaryProfile } from './folder-lock';

const headless = '--ozone-platform=headless';

/** With no display, Chromium crashes unless this switch is on the real command line. */
function restartHeadless(): never {
  const quiet = ['--disable-gpu', '--log-level=3'];
  const args = process.argv.slice(1);
  // Before any `--`, after which Chromium reads no switches.
  args.splice(args.includes('--') ? args.indexOf('--') : args.length, 0, headless, ...quiet);
  const { status } = spawnSync(process.execPath, args, { stdio: 'inherit' });
  process.exit(status ?? 1);
}

/** Runs a command with no window. */
export async function runCommand(job: Job, folder: DataFolder): Promise<void> {
  if (process.platform === 'linux' && !process.argv.includes(headless)) restartHeadless();
  app.dock?.hide();
  // Chromium must keep out of the running app's profile, and a reading command must write nothing there.
  const ownProfile = temporaryProfile('commands');
  app.setPath('userData', ownProfile);

  await job({
    folder,
    terminal,
    claimFolder() {
      const isOurs = lockFolder(folder, 'command');
      app.setPath('userData', ownProfile);
      if (!isOurs)
        throw new CommandError(`Vitrine is running on ${folder.root}. Close it, then run this again.`);
    },
  });
}
