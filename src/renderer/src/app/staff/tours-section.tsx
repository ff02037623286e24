import type { ReactNode } from 'react';
import { PresenterPin } from '@/features/pin/presenter-pin';
import { AttractCard } from '@/features/tours/list/attract-card';
import { ToursScreen } from '@/features/tours/tours-screen';
import { ScannerCard } from './scanner-card';

export function ToursSection({ isAdmin }: { isAdmin: boolean }): ReactNode {
  const settings = (
    <>
      <AttractCard />
      <PresenterPin />
      <ScannerCard />
    </>
  );
  return <ToursScreen settings={isAdmin ? settings : undefined} />;
}
