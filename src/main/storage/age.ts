// All that sealing asks of age. Import it only when a folder is sealed: it is too heavy for every start.

import { randomBytes } from 'node:crypto';
import { armor, Decrypter, Encrypter, generateX25519Identity, identityToRecipient } from 'age-encryption';

export { identityToRecipient };

export interface KeyPair {
  identity: string;
  recipient: string;
}

export async function newKeyPair(): Promise<KeyPair> {
  const identity = await generateX25519Identity();
  return { identity, recipient: await identityToRecipient(identity) };
}

/** Nothing for a text that is no private key. Its checksum tells a typing error. */
export const recipientOf = (identity: string): Promise<string | undefined> =>
  identityToRecipient(identity).catch(() => undefined);

/** Its checksum tells damage. */
export function isRecipient(text: string): boolean {
  try {
    new Encrypter().addRecipient(text);
    return true;
  } catch {
    return false;
  }
}

/** As an age file, in base64. */
export async function wrapKey(secret: Uint8Array, recipient: string): Promise<string> {
  const encrypter = new Encrypter();
  encrypter.addRecipient(recipient);
  return Buffer.from(await encrypter.encrypt(secret)).toString('base64');
}

export async function newDataKey(recipient: string): Promise<{ wrapped: string; secret: string }> {
  const secret = randomBytes(32);
  return { wrapped: await wrapKey(secret, recipient), secret: secret.toString('base64') };
}

export function unwrapKey(wrapped: string, identities: string[]): Promise<Uint8Array | undefined> {
  const decrypter = new Decrypter();
  for (const identity of identities) decrypter.addIdentity(identity);
  return decrypter.decrypt(Buffer.from(wrapped, 'base64')).catch(() => undefined);
}

/** These two take a second of the processor, so the app leaves them to its worker. */
export async function underPassphrase(identity: string, passphrase: string): Promise<string> {
  const encrypter = new Encrypter();
  encrypter.setPassphrase(passphrase);
  return armor.encode(await encrypter.encrypt(`${identity}\n`));
}

export async function fromPassphrase(lockedKey: string, passphrase: string): Promise<string | undefined> {
  const decrypter = new Decrypter();
  decrypter.addPassphrase(passphrase);
  try {
    return (await decrypter.decrypt(armor.decode(lockedKey), 'text')).trim();
  } catch {
    return undefined;
  }
}
