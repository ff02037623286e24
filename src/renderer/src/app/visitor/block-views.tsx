import { plainViews, type BlockViews } from '@/blocks/block-view';
import { EditableLogos, EditableStories } from '@/features/cases/editable-blocks';
import { ContactBlock } from '@/features/contact/contact-block';
import { askForPin } from '@/features/pin/pin-prompt';
import { DownloadsBlock } from '@/features/resources/downloads-block';

/** Where features plug into pages. */
export const views: BlockViews = {
  ...plainViews,
  contact: ContactBlock,
  downloads: DownloadsBlock,
  logos: EditableLogos,
  stories: ({ block }) => <EditableStories block={block} askForPin={askForPin} />,
};
