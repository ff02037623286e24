import type { ReactNode } from 'react';
import { DayOfTalks } from '../../parts/day-of-talks';
import { Stacked, type LayoutProps } from './parts';

export function Agenda({
  heading,
  content: { day, talks, among },
  isOnPaper,
}: LayoutProps<'agenda'>): ReactNode {
  return (
    <Stacked heading={heading}>
      <div style={{ '--talk-padding': '0.45em' }}>
        <DayOfTalks day={day} talks={talks} among={among} isOnPaper={isOnPaper} />
      </div>
    </Stacked>
  );
}
