// AES-256-GCM, as sealed records and a fleet's documents both use it.

import { createCipheriv, createDecipheriv, randomBytes, type KeyObject } from 'node:crypto';

const cipher = 'aes-256-gcm';
const authTagLength = 16;
export const ivBytes = 12;

/** Both are base64. `data` is the ciphertext, then the tag. */
interface Encrypted {
  iv: string;
  data: string;
}

/** The tag covers `id` too, so that no text can pass for another's. */
export function encrypt(text: string, id: string, key: KeyObject): Encrypted {
  const iv = randomBytes(ivBytes);
  const sealing = createCipheriv(cipher, key, iv, { authTagLength }).setAAD(Buffer.from(id));
  const data = Buffer.concat([sealing.update(text), sealing.final(), sealing.getAuthTag()]);
  return { iv: iv.toString('base64'), data: data.toString('base64') };
}

/** Nothing if it has been altered, or if `key` is not its key. */
export function decrypt({ iv, data }: Encrypted, id: string, key: KeyObject): string | undefined {
  try {
    const bytes = Buffer.from(data, 'base64');
    const opening = createDecipheriv(cipher, key, Buffer.from(iv, 'base64'), { authTagLength });
    opening.setAAD(Buffer.from(id)).setAuthTag(bytes.subarray(-authTagLength));
    const text = opening.update(bytes.subarray(0, -authTagLength));
    opening.final();
    return text.toString();
  } catch {
    return undefined;
  }
}
