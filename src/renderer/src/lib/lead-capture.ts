import type { Input } from '@shared/ipc';
import type { Consent } from '@shared/leads/lead';
import { invoke } from './bridge';
import { useSite } from './site';
import { t } from './translate';

export interface Ticks {
  marketing: boolean;
  agreement: boolean;
}

interface ConsentWording {
  notice: string;
  marketing: string;
  /** Only when the admin requires a tick. */
  agreement?: string;
}

/** One source for what is shown and what is stored, so that the two cannot differ. */
export function consentWording(): ConsentWording {
  const { settings } = useSite.getState();
  const brand = settings['brand.name'];
  return {
    notice: t('consent.notice', { brand, email: settings['brand.email'] }),
    marketing: t('consent.marketing', { brand }),
    agreement: settings['leads.requireConsent'] ? t('consent.agreement', { brand }) : undefined,
  };
}

export function consentRecord(ticks: Ticks): Consent {
  const { notice, marketing, agreement } = consentWording();
  return {
    notice,
    marketing: { wording: marketing, ticked: ticks.marketing },
    ...(agreement && { agreement: { wording: agreement, ticked: ticks.agreement } }),
  };
}

/** True once the lead is safe on disk. Whatever the cause of a failure, the visitor is told the same. */
export async function saveLead(draft: Input<'leads.submit'>): Promise<boolean> {
  const saved = await invoke('leads.submit', draft).catch(() => undefined);
  return saved?.ok ?? false;
}
