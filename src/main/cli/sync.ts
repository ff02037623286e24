import { fail } from '@shared/result';
import { describe } from '@shared/wording/describe';
import { counted } from '@shared/wording/words';
import { parseLogin, readAuthorityFile, readLoginFile } from '../fleet/admin-files';
import { createFleet, saveFleetFile } from '../fleet/create-fleet';
import { readFleetFile } from '../fleet/fleet-file';
import { leaveFleet } from '../fleet/join-fleet';
import { readMembership } from '../fleet/membership';
import type { DataFolder } from '../storage/data-folder';
import { refuseExtra, UsageError, type Command, type Job } from './command';
import { joinWith } from './join';
import { orFail, requireFolder } from './outcome';

const createFlags = ['url', 'login-file', 'out', 'ca-file'];

const keepItSafe = "Keep the file as you would a key: it holds the fleet's login.";

function create(flags: Partial<Record<string, string>>): Job {
  const { url, out, 'login-file': loginFile, 'ca-file': caFile } = flags;
  if (!loginFile || !out)
    throw new UsageError('Use "sync create --url DATABASE --login-file FILE --out FLEET".');

  return async ({ folder, terminal, claimFolder }) => {
    requireFolder(folder);
    const admin = orFail(
      loginFile === '-'
        ? parseLogin(await terminal.readSecret('name:password '))
        : await readLoginFile(loginFile),
      `Could not use ${loginFile === '-' ? 'that login' : loginFile}`,
    );
    const authority = caFile && orFail(await readAuthorityFile(caFile), `Could not use ${caFile}`);
    await claimFolder();
    // Loaded here, so that no other command holds code that can talk.
    const { serverAdmin } = await import('../fleet/server-admin');
    const created = await createFleet(folder, { url, admin, out, authority }, serverAdmin);
    const isSaved = created.ok || created.error.code === 'fleet-unfinished';
    const { file, isRenewal, warnings } = orFail(
      created,
      isSaved ? 'The renewal did not finish' : `Could not make the fleet file ${out}`,
    );
    for (const warning of warnings) terminal.warn(`Warning: ${describe(warning)}`);
    terminal.print(
      isRenewal
        ? `Renewed the fleet, and saved ${file}\nEvery other unit is shut out until it joins with this file.`
        : `Created the fleet, with this unit in it, and saved ${file}\nOn each other unit, run "vitrine sync join" with this file.`,
    );
    terminal.print(keepItSafe);
  };
}

const save =
  (out: string): Job =>
  async ({ folder, terminal }) => {
    requireFolder(folder);
    const { file } = orFail(await saveFleetFile(folder, out), `Could not write ${out}`);
    terminal.print(`Saved ${file}\n${keepItSafe}`);
  };

const join =
  (file: string): Job =>
  async (context) => {
    const undone = `Could not join with ${file}`;
    orFail(await joinWith(orFail(await readFleetFile(file), undone), context), undone);
  };

/** From the disk alone: an engine that runs no round makes no request, and receives nothing. */
async function countUnsent(folder: DataFolder): Promise<number> {
  const membership = await readMembership(folder);
  if (!membership) return 0;
  const { SyncEngine } = await import('../sync/engine');
  const refuse = () => Promise.resolve(fail('read-only'));
  const engine = await SyncEngine.open(folder, membership, {
    storeVersions: refuse,
    takeErasures: refuse,
    takeHours: refuse,
  });
  await engine.stop();
  return engine.state.waiting;
}

const leave: Job = async ({ folder, terminal, claimFolder }) => {
  requireFolder(folder);
  await claimFolder();
  const unsent = await countUnsent(folder);
  orFail(await leaveFleet(folder), 'Could not leave the fleet');
  terminal.print('This unit has left the fleet, and forgotten its login. Its leads stay, and stay sealed.');
  if (unsent > 0)
    terminal.warn(
      `Warning: ${counted(unsent, 'lead, edit or erasure was', 'leads, edits or erasures were')} not sent yet. To send the rest, join again with the fleet file.`,
    );
};

const withFile = new Map([
  ['join', join],
  ['save', save],
]);
const now: Job = async (context) => (await import('./sync-now')).syncNow(context);

const status =
  (isJson: boolean): Job =>
  async (context) =>
    (await import('./sync-now')).syncStatus(context, { isJson });

const alone = new Map([
  ['now', now],
  ['leave', leave],
]);

export const syncCommand: Command = {
  help: `vitrine sync create --url DATABASE --login-file FILE --out FLEET [--ca-file FILE]
    On a sealed unit, create a fleet on a CouchDB server, and save the file that other units join with. Run again, it
    renews the fleet, and shuts out every unit that lacks the new file. Close Vitrine first.
      --url DATABASE           such as https://couch.example:6984/show. A renewal needs it only to move
      --login-file FILE        the server admin's name:password, never stored (- reads standard input)
      --ca-file FILE           the certificate of your own authority, for HTTPS
vitrine sync join FLEET
    Join that fleet, and seal this unit's leads with its key. It needs no network. Close Vitrine first.
vitrine sync save FLEET
    Save the fleet file again. Works while Vitrine is running.
vitrine sync now
    Send and receive once, with no passphrase. Close Vitrine first: while it runs, it syncs by itself.
vitrine sync status [--json]
    Say what waits to be sent, and what was last heard of each unit. It makes no request. Works while Vitrine is running.
vitrine sync leave
    Stop syncing, and forget the fleet's login. The leads stay. Close Vitrine first.`,
  flags: createFlags,
  switches: ['json'],

  parse([action = '', ...rest], flags) {
    if ('json' in flags && action !== 'status') throw new UsageError('--json is only for "sync status".');
    if (action === 'create') {
      refuseExtra(rest);
      return create(flags);
    }
    const stray = createFlags.find((flag) => flag in flags);
    if (stray) throw new UsageError(`--${stray} is only for "sync create".`);
    if (action === 'status') {
      refuseExtra(rest);
      return status('json' in flags);
    }
    const [file, ...extra] = rest;
    const job = alone.get(action) ?? (file ? withFile.get(action)?.(file) : undefined);
    if (!job)
      throw new UsageError(
        'Use "sync create", "sync join FLEET", "sync save FLEET", "sync now", "sync status" or "sync leave".',
      );
    refuseExtra(alone.has(action) ? rest : extra);
    return job;
  },
};
