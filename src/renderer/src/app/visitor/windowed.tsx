import type { ReactNode } from 'react';
import { useBadgeScans } from '@/features/contact/use-badge-scans';
import { Layout } from './layout';

/** The site in an ordinary window: no attract loop, and no reset. */
export function Windowed(): ReactNode {
  useBadgeScans();
  return <Layout />;
}
