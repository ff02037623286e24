import type { ReactNode } from 'react';
import { Understood } from '@/features/capture/scanner-setup';
import type { OpenSection } from '@/features/doors/finding-row';
import { ReadyScreen } from '@/features/doors/ready-screen';
import { commandFor } from '@/features/stage/keys';

/** The tests use the presenter's own key table, and show a badge as the scanner's set-up does. */
export function ReadySection({ onOpen }: { onOpen: OpenSection }): ReactNode {
  return <ReadyScreen onOpen={onOpen} commandFor={commandFor} ScanView={Understood} />;
}
