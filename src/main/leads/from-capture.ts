import { captureWording, type CaptureDraft } from '@shared/leads/capture';
import type { Lead } from '@shared/leads/lead';
import type { Settings } from '@shared/settings';
import { localTimestamp } from './local-time';

export function leadFromCapture(
  draft: CaptureDraft,
  tour: Lead['tour'],
  settings: Settings,
  now: Date,
): Lead {
  const createdAt = localTimestamp(now);
  const { id, firstName, lastName, email, phoneNumber, company, hasConsented, ...optional } = draft;
  return {
    id,
    source: 'staff',
    createdAt,
    event: settings['event.name'],
    device: settings['device.name'],
    page: '',
    urgent: false,
    firstName,
    lastName,
    email,
    phoneNumber,
    company,
    ...Object.fromEntries(Object.entries(optional).filter(([, value]) => value !== '')),
    ...(tour && { tour }),
    consent: {
      notice: captureWording.notice,
      marketing: { wording: captureWording.marketing, ticked: hasConsented },
      recordedAt: createdAt,
    },
  };
}
