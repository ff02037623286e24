import type { ReactNode } from 'react';
import type { BlockOf } from '@shared/content/blocks';
import { Logos } from '@/blocks/logos';
import { Stories } from '@/blocks/stories';

export function EditableStories({
  block,
}: {
  block: BlockOf<'stories'>;
  askForPin: () => Promise<boolean>;
}): ReactNode {
  return <Stories block={block} />;
}

export function EditableLogos({ block }: { block: BlockOf<'logos'> }): ReactNode {
  return <Logos block={block} />;
}
