import { fail, type Result } from '@shared/result';
import type { Presenter } from '../tours/presenter';
import type { Desktop } from './desktop';
import type { Handlers } from './dispatch';
import type { Services } from './services';
import type { SyncHosting } from './sync-hosting';
import type { SyncRun } from './sync-run';

/** A unit that is in no fleet loads nothing of sync, until an admin asks about one. */
export class LazySync {
  loaded?: SyncHosting;
  #hasEnded = false;

  constructor(
    private readonly services: Services,
    private readonly desktop: Desktop,
    private readonly presenter: Presenter,
  ) {}

  async load(): Promise<SyncHosting> {
    const { SyncHosting } = await import('./sync-hosting');
    return (this.loaded ??= new SyncHosting(this.services, this.desktop, this.presenter));
  }

  /** Nothing while this unit is in no fleet. */
  async running(): Promise<SyncRun | undefined> {
    return this.services.fleet.isJoined && !this.#hasEnded ? (await this.load()).running() : undefined;
  }

  /** For a quit. */
  async end(): Promise<void> {
    this.#hasEnded = true;
    await this.loaded?.end();
  }
}

export function syncHandlers(sync: LazySync, desktop: Desktop): Handlers<'sync' | 'stand'> {
  function logged<Outcome extends Result<unknown, { code: string }>>(
    deed: string,
    outcome: Outcome,
  ): Outcome {
    desktop.log.info(`Staff asked to ${deed}: ${outcome.ok ? 'done' : outcome.error.code}`);
    return outcome;
  }

  return {
    'stand.view': async () => (await sync.running())?.view,
    'stand.watch': ({ isOn }, caller) => void (caller.isWatching = isOn),

    async 'stand.watched'(_input, { isWatching }) {
      const run = isWatching && !desktop.isKiosk ? await sync.running() : undefined;
      return run && { view: run.view, alerts: run.alerts };
    },

    'stand.alerts': async () => (await sync.running())?.alerts ?? [],
    'stand.dismiss': async ({ ids }) => (await sync.running())?.dismiss(ids),
    'stand.forget': async ({ unit }) => (await sync.running())?.forget(unit),
    'sync.now': async () => (await sync.running())?.runOnce() ?? fail('fleet-not-joined'),

    async 'sync.fleet'() {
      const address = await (await sync.load()).address();
      return address === undefined ? undefined : { address };
    },

    async 'sync.create'({ address, user, password, drive }, caller) {
      const request = { url: address, admin: { name: user, password }, drive };
      return logged('create a fleet', await (await sync.load()).create(request, caller));
    },

    async 'sync.renew'({ user, password, drive }, caller) {
      const request = { admin: { name: user, password }, drive };
      return logged('renew the fleet', await (await sync.load()).create(request, caller));
    },

    'sync.saveFile': async ({ drive }, caller) => (await sync.load()).saveFile(drive, caller),
    'sync.onDrives': async () => (await sync.load()).onDrives(),

    async 'sync.choose'() {
      const [file] = await desktop.askWhatToOpen({ name: 'Fleet files', extensions: ['json'] });
      return file === undefined ? undefined : (await sync.load()).offer(file);
    },

    'sync.preview': async ({ token }) => (await sync.load()).preview(token),
    'sync.join': async ({ token }, _caller, onProgress) =>
      logged('join a fleet', await (await sync.load()).join(token, onProgress)),
    'sync.leave': async () => logged('leave the fleet', await (await sync.load()).leave()),
  };
}
