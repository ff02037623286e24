// Documents that a unit must skip. Some are sealed here as docs/sync.md describes, which also tests that description.

import { createCipheriv, createHmac, hkdfSync, randomBytes, randomUUID } from 'node:crypto';
import { issueFleet, type Fleet } from '../../src/main/fleet/fleet-file';
import { stored, type SealedLead } from '../../src/main/leads/version';
import { sampleLead } from './leads';
import { sampleKey } from './sealed';

function sealerOf({ secret }: Fleet) {
  const key = (use: string) => Buffer.from(hkdfSync('sha256', Buffer.from(secret, 'base64'), '', use, 32));
  const name = (kind: string, of: unknown) =>
    `${kind}:${createHmac('sha256', key('vitrine names'))
      .update(JSON.stringify([kind, of]))
      .digest('hex')
      .slice(0, 32)}`;

  function seal(_id: string, json: string) {
    const iv = randomBytes(12);
    const sealing = createCipheriv('aes-256-gcm', key('vitrine documents'), iv).setAAD(Buffer.from(_id));
    const data = Buffer.concat([sealing.update(json), sealing.final(), sealing.getAuthTag()]);
    return { _id, format: 1, iv: iv.toString('base64'), data: data.toString('base64') };
  }

  return {
    seal,
    erasure: (value: object) => seal(name('erased', value), JSON.stringify({ kind: 'erased', value })),
    version: (value: SealedLead, id = value.id) =>
      seal(
        `${name('lead', id)}:${Buffer.from(value.sealed.iv, 'base64').toString('hex')}`,
        JSON.stringify({ kind: 'lead', value }),
      ),
  };
}

/** Several would erase `held`, if they were obeyed. */
export async function badDocuments(fleet: Fleet, held: SealedLead) {
  const [ours, theirs] = [sealerOf(fleet), sealerOf(issueFleet(fleet))];
  const erasure = { id: held.id, erasedAt: '2027-03-01T09:00:00Z' };
  const someId = () => `erased:${randomBytes(16).toString('hex')}`;
  const otherKey = await (await sampleKey()).locked();
  const stranger = () => stored(sampleLead(), otherKey) as SealedLead;

  const byReason = {
    malformed: [
      { _id: 'a note from the admin', text: 'Hello' },
      { _id: someId(), kind: 'erased', value: erasure },
      { _id: someId(), format: 1, iv: '', data: '' },
      ours.seal(someId(), 'not JSON'),
      ours.seal(someId(), '['.repeat(50_000) + ']'.repeat(50_000)),
      ours.seal(someId(), JSON.stringify({ kind: 'erased', value: erasure })),
      ours.erasure({ id: held.id }),
      ours.version({ ...held, sealed: { ...held.sealed, iv: randomBytes(12).toString('base64') } }),
      ours.version(stranger(), randomUUID()),
      ours.version({ ...sampleLead(), sealed: stranger().sealed }),
    ],
    oversized: [ours.erasure({ ...erasure, padding: 'x'.repeat(1_600_000) })],
    newer: [{ ...ours.erasure(erasure), format: 2 }],
    foreign: [theirs.erasure(erasure), { ...ours.erasure(erasure), _id: someId() }],
    'other-key': [ours.version(stranger())],
  };
  return Object.entries(byReason).flatMap(([reason, documents]) =>
    documents.map((document) => ({ reason, document })),
  );
}
