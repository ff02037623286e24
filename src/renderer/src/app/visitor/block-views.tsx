import { plainViews, type BlockViews } from '@/blocks/block-view';
import { ContactBlock } from '@/features/contact/contact-block';

/** Where features plug into pages. */
export const views: Partial<BlockViews> = {
  ...plainViews,
  contact: ContactBlock,
};
