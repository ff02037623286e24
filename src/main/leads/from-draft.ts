import type { Lead, LeadDraft } from '@shared/leads/lead';
import type { Settings } from '@shared/settings';
import { localTimestamp } from './local-time';

/** Adds what only main can vouch for: the time, the event and the device. */
export function leadFromDraft(draft: LeadDraft, settings: Settings, now: Date): Lead {
  const createdAt = localTimestamp(now);
  const { id, source, urgent = false, consent, ...details } = draft;
  const chat = draft.source === 'chat' ? draft.chat : undefined;
  return {
    id,
    source,
    createdAt,
    event: settings['event.name'],
    device: settings['device.name'],
    urgent: urgent || chat?.category === 'incident',
    // The chat asks for one name, and nobody can tell where a name splits.
    firstName: '',
    lastName: chat?.userName ?? '',
    email: chat?.userEmail ?? '',
    phoneNumber: '',
    company: '',
    ...details,
    consent: { ...consent, recordedAt: createdAt },
  };
}
