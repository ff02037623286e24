import type { ReactNode } from 'react';
import { BrandScreen } from '@/features/brand/brand-screen';
import { OfflineMap } from '@/features/contact/offline-map';

export function BrandSection(): ReactNode {
  return <BrandScreen map={<OfflineMap />} />;
}
