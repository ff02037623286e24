import type { ReactNode } from 'react';
import { Layout } from './layout';
import { useTheRest } from './use-the-rest';

/** The site in an ordinary window: no attract loop, and no reset. */
export function Windowed(): ReactNode {
  const theRest = useTheRest();
  return <Layout>{theRest && <theRest.BadgeScans />}</Layout>;
}
