// The overview's name promises round-the-clock cover. The review of claims edits no tour, so that name gives way here.

import { confirmations, editsOf, type Overlay } from '@shared/content/overlay';
import type { Settings } from '@shared/settings/settings';
import { settingTable } from '@shared/settings/table';
import type { Tour } from '@shared/tours/tour';

export const claimingName = 'Security that never clocks off';
export const neutralName = 'Security, from alert to recovery';

/** The sample provider may bear it, and so may a firm that has kept the claim. */
export function mayClaimCover(settings: Settings, edits: Overlay): boolean {
  const isSample = (key: 'brand.name' | 'brand.logo') => settings[key] === settingTable[key].default;
  return (
    (isSample('brand.name') && isSample('brand.logo')) || 'round-the-clock' in editsOf(edits, confirmations)
  );
}

export const withNeutralName = (tour: Tour): Tour =>
  tour.name === claimingName ? { ...tour, name: neutralName } : tour;
