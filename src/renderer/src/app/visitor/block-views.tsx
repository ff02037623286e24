import type { ReactNode } from 'react';
import type { BlockOf } from '@shared/content/blocks';
import { plainViews, type BlockViews } from '@/blocks/block-view';
import { Hero } from '@/blocks/hero/hero';
import { EditableLogos, EditableStories } from '@/features/cases/editable-blocks';
import { ContactBlock } from '@/features/contact/contact-block';
import { askForPin } from '@/features/pin/pin-prompt';
import { DownloadsBlock } from '@/features/resources/downloads-block';
import { SelfCheckBlock } from '@/features/self-check/self-check-block';
import { asShortlisted, SendMeThis } from '@/features/shortlist/send-me-this';
import { TakeAwayBlock } from '@/features/take-away/take-away';
import { useSite } from '@/lib/site';
import { count } from '@/lib/visit';

function HeroToShortlist({ block }: { block: BlockOf<'hero'> }): ReactNode {
  const page = useSite(({ site }) => site.pages.find(({ blocks }) => blocks[0]?.id === block.id));
  const item = page && asShortlisted(page);
  return <Hero block={block}>{item && <SendMeThis item={item} />}</Hero>;
}

/** Where features plug into pages. */
export const views: BlockViews = {
  ...plainViews,
  hero: HeroToShortlist,
  contact: ContactBlock,
  logos: EditableLogos,
  'self-check': SelfCheckBlock,
  'take-away': TakeAwayBlock,
  stories: ({ block }) => <EditableStories block={block} askForPin={askForPin} />,
  downloads: ({ block }) => (
    <DownloadsBlock
      block={block}
      actionFor={({ id, title }) => <SendMeThis item={{ id, kind: 'pdf', title }} />}
      onOpen={({ id }) => count({ kind: 'pdf', id })}
    />
  ),
};
