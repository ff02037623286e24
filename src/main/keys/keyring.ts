import type { DataFolder } from '../storage/data-folder';
import { WriteQueue } from '../storage/durable-write';
import { takeKeys, type PrivateKeys } from './folder-keys';

type Listener = () => void | Promise<void>;

/** The one place where the app's keys change. The worker has them with main's next message. */
export class Keyring {
  readonly #listeners: Listener[] = [];
  readonly #changes = new WriteQueue();

  constructor(private readonly folder: DataFolder) {}

  /** Hears when the folder is sealed or unlocked, or takes another key or passphrase. The change waits for it. */
  listen(listener: Listener): void {
    this.#listeners.push(listener);
  }

  /** Call it after any write of seal.json. */
  take(keys?: PrivateKeys): Promise<void> {
    return this.#changes.run(async () => {
      await takeKeys(this.folder, keys);
      for (const listener of this.#listeners) await listener();
    });
  }

  /** After a wipe, when the folder takes no more writes. */
  drop(): void {
    this.folder.codec.keys = undefined;
  }
}
