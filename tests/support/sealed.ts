import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { armor, Encrypter } from 'age-encryption';
import { newDataKey, newKeyPair } from '../../src/main/storage/age';
import { Codec } from '../../src/main/storage/codec';

export const passphrase = 'a sample passphrase, été';

/** A key as `seal.json` holds it. Its passphrase is quick to try, unlike one that Vitrine locks. */
export async function sampleKey(words = passphrase, pair = undefined, lockedAt = '2027-03-01T08:00:00.000Z') {
  const { identity, recipient } = pair ?? (await newKeyPair());
  const encrypter = new Encrypter();
  encrypter.setPassphrase(words);
  encrypter.setScryptWorkFactor(4);
  const lockedKey = armor.encode(await encrypter.encrypt(`${identity}\n`));
  const key = { recipient, lockedKey, lockedAt };

  /** Each is a new run, with a data key of its own. */
  const run = async (identities: string[]) =>
    new Codec({ keys: { recipient, runKey: await newDataKey(recipient), identities } });

  return {
    key,
    passphrase: words,
    recoveryKey: identity,
    /** The same key, after a change of its passphrase. */
    under: (later: string) => sampleKey(later, { identity, recipient }, '2027-03-02T08:00:00.000Z'),
    locked: () => run([]),
    open: () => run([identity]),
    /** Makes `root` a sealed folder. It seals nothing that is there already. */
    putIn(root: string) {
      mkdirSync(root, { recursive: true });
      writeFileSync(join(root, 'seal.json'), JSON.stringify({ formatVersion: 1, key }));
    },
  };
}
