import type { ReactNode } from 'react';
import { daysOf } from '@shared/content/agenda';
import type { BlockOf } from '@shared/content/blocks';
import { DayOfTalks } from './parts/day-of-talks';
import { Section } from './parts/section';

export function Agenda({ block, isOnPaper }: { block: BlockOf<'agenda'>; isOnPaper?: boolean }): ReactNode {
  return (
    <Section block={block} beside={!isOnPaper}>
      {daysOf(block.talks).map((each) => (
        <DayOfTalks key={each.day} {...each} among={block.talks} isOnPaper={isOnPaper} />
      ))}
    </Section>
  );
}
