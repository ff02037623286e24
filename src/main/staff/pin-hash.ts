import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { z } from 'zod';

const keyBytes = 32;

/** The cost is stored with the hash, so that it can be raised without resetting any PIN. */
export const pinHash = z.object({
  algorithm: z.literal('scrypt'),
  cost: z.literal([2 ** 15, 2 ** 16, 2 ** 17]),
  salt: z.hex().min(32),
  key: z.hex().length(keyBytes * 2),
});
type PinHash = z.infer<typeof pinHash>;

function derive(pin: string, salt: string, cost: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const options = { N: cost, r: 8, p: 1, maxmem: 256 * cost * 8 };
    scrypt(pin, Buffer.from(salt, 'hex'), keyBytes, options, (error, key) => {
      if (error) reject(error);
      else resolve(key);
    });
  });
}

export async function hashPin(pin: string): Promise<PinHash> {
  const cost = 2 ** 16;
  const salt = randomBytes(16).toString('hex');
  return { algorithm: 'scrypt', cost, salt, key: (await derive(pin, salt, cost)).toString('hex') };
}

export async function matchesPin(pin: string, { cost, salt, key }: PinHash): Promise<boolean> {
  return timingSafeEqual(await derive(pin, salt, cost), Buffer.from(key, 'hex'));
}
