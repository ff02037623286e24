import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import type { JoinPreview, OfferedFleetFile } from '@shared/ipc/sync';
import { fail, ok, type Result } from '@shared/result';
import type { UnitFacts } from '@shared/sync/status';
import type { Message, OnProgress } from '@shared/wording/message';
import { parseAddress } from '../fleet/address';
import { createFleet, saveFleetFile, type CreatedFleet } from '../fleet/create-fleet';
import { findFleetFiles, fleetFileName, readFleetFile, type Fleet, type Login } from '../fleet/fleet-file';
import { joinFleet, leaveFleet, planJoin } from '../fleet/join-fleet';
import { readMembership, takeNewUnitId } from '../fleet/membership';
import type { ServerAdmin } from '../fleet/server-admin';
import { namesIn } from '../stand/own-facts';
import { openStandFile } from '../stand/stand-file';
import { SyncProcess } from '../stand/sync-process';
import type { SyncOwner } from '../stand/sync-service';
import { mountedPaths } from '../storage/drives';
import { WriteQueue } from '../storage/durable-write';
import type { Presenter } from '../tours/presenter';
import type { Desktop } from './desktop';
import { chooseFile } from './destination';
import type { Caller } from './dispatch';
import type { Services } from './services';
import { syncKeeper } from './sync-keeper';
import { SyncRun } from './sync-run';

type Done = Result<undefined, Message>;

const deaf: SyncOwner['stand'] = { hear: () => Promise.resolve(), logError: () => Promise.resolve() };

/** Starts and stops sync as the unit creates, joins or leaves a fleet. One such change runs at a time. */
export class SyncHosting {
  run?: SyncRun;

  readonly #changes = new WriteQueue();
  readonly #keeper: SyncOwner['keeper'];
  /** By token. A preview keeps what it read, so that no other file can be joined in its place. */
  readonly #offered = new Map<string, { file: string; previewed?: Fleet }>();
  #adminProcess?: SyncProcess;
  #hasEnded = false;

  constructor(
    private readonly services: Services,
    private readonly desktop: Desktop,
    private readonly presenter: Presenter,
  ) {
    this.#keeper = syncKeeper(services, presenter.shift);
    services.leadEvents.listen(() => this.run?.noteChange());
    const { folder } = services;
    const { onDocumentSaved } = folder;
    folder.onDocumentSaved = (file) => {
      onDocumentSaved?.(file);
      if (file === folder.path('settings') || file === folder.path('packUndo')) this.run?.noteSetup();
    };
  }

  /** It starts sync if that is due, and waits for a change of fleet that is under way. */
  async running(): Promise<SyncRun | undefined> {
    if (!this.run) await this.#changes.run(() => this.#follow());
    return this.run;
  }

  /** For a wipe, which may yet be refused. */
  pause(): Promise<void> {
    return this.#changes.run(() => this.#stop('left'));
  }

  /** For a quit, which waits for no change of fleet. */
  async end(): Promise<void> {
    this.#hasEnded = true;
    await Promise.all([this.#stop('quit'), this.#adminProcess?.end()]);
  }

  async address(): Promise<string | undefined> {
    return (await readMembership(this.services.folder))?.fleet.url;
  }

  /** With no `url`, it renews the fleet where it is. */
  async create(
    { url, admin, drive }: { url?: string; admin: Login; drive?: string },
    caller: Caller,
  ): Promise<Result<CreatedFleet, Message>> {
    const { folder } = this.services;
    // Before the dialog, so that nobody chooses a place for nothing.
    if (!folder.codec.keys) return fail('fleet-needs-seal');
    const address = url === undefined ? ok() : parseAddress(url);
    if (!address.ok) return address;
    const out = await chooseFile(this.desktop, caller, drive, fleetFileName);
    if (!out.ok) return out;
    const request = { url, admin, out: out.value };
    return this.#change('running', () => this.#asAdmin((server) => createFleet(folder, request, server)));
  }

  async saveFile(drive: string | undefined, caller: Caller): Promise<Result<{ file: string }, Message>> {
    if (!this.services.fleet.isJoined) return fail('fleet-not-joined');
    const out = await chooseFile(this.desktop, caller, drive, fleetFileName);
    return out.ok ? saveFleetFile(this.services.folder, out.value) : out;
  }

  async onDrives(): Promise<OfferedFleetFile[]> {
    const found = (await mountedPaths().catch(() => [])).map(async (drive) =>
      (await findFleetFiles(drive)).map((file) => this.offer(file, basename(drive) || drive)),
    );
    return (await Promise.all(found)).flat();
  }

  offer(file: string, drive?: string): OfferedFleetFile {
    const token = createHash('sha256').update(file).digest('hex');
    if (!this.#offered.has(token)) this.#offered.set(token, { file });
    return { token, name: basename(file), drive };
  }

  async preview(token: string): Promise<Result<JoinPreview, Message>> {
    const { folder, worker } = this.services;
    const offered = this.#offered.get(token);
    if (!offered) return fail('file-forgotten');
    offered.previewed = undefined;
    const read = await readFleetFile(offered.file);
    if (!read.ok) return read;
    const plan = await planJoin(folder, read.value);
    if (!plan.ok) return plan;
    offered.previewed = read.value;
    const { sealing, earlier } = plan.value;
    const leads = await worker.call.fleet.countToShare();
    return ok({ address: read.value.url, sealing, leads, replaces: earlier?.url });
  }

  async join(token: string, onProgress: OnProgress): Promise<Done> {
    const { folder, worker } = this.services;
    const fleet = this.#offered.get(token)?.previewed;
    if (!fleet) return fail('file-forgotten');
    const joined = await this.#change('running', () =>
      joinFleet(folder, fleet, (key) => worker.call.fleet.takeFleetKey(key, onProgress)),
    );
    if (joined.ok) this.#offered.delete(token);
    return joined.ok ? ok() : joined;
  }

  leave(): Promise<Done> {
    return this.#change('left', () => leaveFleet(this.services.folder));
  }

  /** Sync stands still meanwhile, and then follows whatever the folder says. */
  #change<Outcome>(presence: UnitFacts['presence'], job: () => Promise<Outcome>): Promise<Outcome> {
    return this.#changes.run(async () => {
      await this.#stop(presence);
      try {
        return await job();
      } finally {
        await this.#follow();
        for (const changed of ['sync.changed', 'stand.changed', 'stand.alerted', 'site.changed'] as const)
          this.desktop.announce(changed);
      }
    });
  }

  async #follow(): Promise<void> {
    const { services, desktop, presenter } = this;
    const [membership, file] = await Promise.all([
      readMembership(services.folder),
      openStandFile(services.folder),
    ]);
    services.fleet.isJoined = membership !== undefined;
    if (!membership || this.run || this.#hasEnded || services.folder.isClosed) return;

    let renaming: Promise<unknown> | undefined;
    const onTwin = () => void (renaming ??= this.#change('running', () => takeNewUnitId(services.folder)));
    const startProcess = (stand: SyncOwner['stand']) => this.#startProcess(stand);
    this.run = new SyncRun({ services, desktop, presenter, startProcess, onTwin }, file, membership.unit);
  }

  async #stop(presence: UnitFacts['presence']): Promise<void> {
    const { run } = this;
    this.run = undefined;
    await run?.stop(presence);
  }

  #startProcess(stand: SyncOwner['stand']): SyncProcess {
    const { folder, settings } = this.services;
    const context = () => ({ root: folder.root, ...namesIn(settings.values) });
    return new SyncProcess(() => this.desktop.startSyncProcess(), context, { keeper: this.#keeper, stand });
  }

  /** The admin's login goes to a process of its own, which ends with the job. */
  async #asAdmin<Outcome>(job: (server: ServerAdmin) => Promise<Outcome>): Promise<Outcome> {
    const server = () => (this.#adminProcess ??= this.#startProcess(deaf)).call.server;
    const interrupted = () => fail('fleet-no-answer');
    try {
      return await job({
        admit: (...request) =>
          server()
            .admit(...request)
            .catch(interrupted),
        withdraw: (...request) =>
          server()
            .withdraw(...request)
            .catch(interrupted),
        settle: (...request) =>
          server()
            .settle(...request)
            .catch(interrupted),
      });
    } finally {
      await this.#adminProcess?.end();
      this.#adminProcess = undefined;
    }
  }
}
