import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseCommandLine } from '../../src/main/cli/command-line';
import { fleetFileBytes, type Fleet } from '../../src/main/fleet/fleet-file';
import { readMembership } from '../../src/main/fleet/membership';
import { DataFolder } from '../../src/main/storage/data-folder';
import { temporaryFolder } from './folders';

/** A data folder that does not exist yet, and a stick. Each command is a new run, and gives all that it printed. */
export function commandUnit() {
  const [root, stick] = [join(temporaryFolder(), 'data'), temporaryFolder()];

  async function run(...args: string[]) {
    const lines: string[] = [];
    const print = (line: string) => lines.push(line);
    await parseCommandLine(args, '1').job({
      folder: new DataFolder(root),
      resources: resolve('resources'),
      terminal: { print, warn: print },
      claimFolder: async () => undefined,
    });
    return lines.join('\n');
  }

  function onStick(name: string, content: string | Buffer) {
    writeFileSync(join(stick, name), content);
    return join(stick, name);
  }

  return {
    root,
    stick,
    run,
    onStick,
    join: (fleet: Fleet, ...flags: string[]) =>
      run('sync', 'join', onStick('fleet.json', fleetFileBytes(fleet)), ...flags),
    membership: () => readMembership(new DataFolder(root)),
  };
}
