// What CouchDB itself enforces on the fleet's login. The units trust none of it: each checks what it reads.

import { z } from 'zod';
import type { Fleet } from './fleet-file';

export const rulesId = '_design/vitrine';

/** No document is ever in conflict, so its history is of no use. */
export const revisionsKept = 5;

/** CouchDB runs it, in old JavaScript. It keeps members away from design documents by itself. */
const validate = `function (next, stored, user) {
  if (user.roles.indexOf('_admin') >= 0 || !stored || stored._deleted) return;
  var kind = next._id.split(':')[0];
  if (kind === 'unit') return;
  if (!next._deleted) throw { forbidden: 'This document is never rewritten.' };
  if (kind === 'erased' || kind === 'mention') throw { forbidden: 'An erasure is never removed.' };
}`;

/** Says whose database this is. Issue 0 is that of a fleet whose creation has not ended. */
export const rules = z.object({
  _rev: z.string(),
  fleet: z.object({ id: z.string(), issue: z.int() }),
});

export const rulesFor = ({ id, issue }: Pick<Fleet, 'id' | 'issue'>): object => ({
  _id: rulesId,
  fleet: { id, issue },
  validate_doc_update: validate,
});
