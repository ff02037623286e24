import type { ReactNode } from 'react';
import { useSite } from '@/lib/site';
import { Layout } from './layout';
import { useTheRest } from './use-the-rest';

/** Each switch between the two loads the page afresh. */
const { kiosk } = useSite.getState();

/** The kiosk, or the site in an ordinary window: no attract loop, and no reset. */
export function Root(): ReactNode {
  const theRest = useTheRest();
  if (kiosk) return theRest && <theRest.Kiosk />;
  return <Layout>{theRest && <theRest.BadgeScans />}</Layout>;
}
