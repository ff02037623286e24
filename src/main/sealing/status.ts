import type { SealingStatus } from '@shared/desk/sealing';
import type { Message } from '@shared/wording/message';
import { readSeal } from '../keys/seal-file';
import type { LeadRepository } from '../leads/repository';
import { sealProblem } from './mend-seal';
import { sealedLabel } from './pass';
import { openSealingProgress } from './progress-file';

const mostCopiesListed = 100;

export async function unsealedIn({
  folder,
  backups,
  settings,
}: Pick<LeadRepository, 'folder' | 'backups' | 'settings'>): Promise<Message[]> {
  const { keys } = folder.codec;
  if (!keys) return [];
  const { data } = await openSealingProgress(folder);
  if (data.recipient !== keys.recipient) return [{ code: 'sealing-unfinished' }];
  const [mirror, { lent = [] }] = [settings['backup.mirror'], (await backups.state()).data];
  const isMirrorLeft = mirror !== '' && data.mirror !== mirror && lent.length > 0;
  return isMirrorLeft ? [...data.unsealed, { code: 'mirror-not-sealed', mirror }] : data.unsealed;
}

async function plainCopies(repository: LeadRepository): Promise<SealingStatus['plainCopies']> {
  const { journal, backups, settings } = repository;
  const sealings = journal.entries.filter(({ label }) => label === sealedLabel);
  const since = Math.min(...sealings.map(({ at }) => Date.parse(at)));
  const saved = journal.entries.filter(({ action }) => action === 'export' || action === 'backup');
  const { mirrored } = (await backups.state()).data;
  const formerMirror =
    mirrored && mirrored.folder !== settings['backup.mirror']
      ? [{ at: mirrored.at, summary: 'Backups on a former mirror', file: mirrored.folder }]
      : [];
  return [...saved.map(({ at, summary, file }) => ({ at, summary, file })), ...formerMirror]
    .filter(({ at }) => Date.parse(at) <= since)
    .sort((a, b) => Date.parse(b.at) - Date.parse(a.at))
    .slice(0, mostCopiesListed);
}

/** Of a repository that is current. */
export async function sealingStatusOf(repository: LeadRepository): Promise<SealingStatus> {
  const { access } = repository.folder.codec;
  const [seal, unsealed] = await Promise.all([readSeal(repository.folder), unsealedIn(repository)]);
  return {
    access,
    leads: repository.leads.labels.filter(({ isTest }) => !isTest).length,
    isFinished: access !== 'plain' && unsealed.length === 0,
    unsealed,
    passphraseSetAt: seal.key?.lockedAt,
    problem: sealProblem(repository, seal),
    plainCopies: await plainCopies(repository),
  };
}

/** The one thing that staff most need to hear of the sealing, if there is any. */
export async function sealingWarning(repository: LeadRepository): Promise<Message | undefined> {
  const { problem, unsealed } = await sealingStatusOf(repository);
  // The round that finishes it has a warning of its own if it fails.
  const [first, ...others] = unsealed.filter(({ code }) => code !== 'sealing-unfinished');
  if (problem || !first || others.length === 0) return problem ?? first;
  return { code: 'sealing-incomplete', first, more: others.length };
}
