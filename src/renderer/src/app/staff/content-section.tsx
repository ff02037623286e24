import type { ReactNode } from 'react';
import { BlockView, type BlockViews } from '@/blocks/block-view';
import { plainViews } from '@/blocks/plain-views';
import { ContactBlock } from '@/features/visitor/contact/contact-block';
import { EditorScreen } from '@/features/staff/editor/editor-screen';
import type { SiteViews } from '@/features/staff/editor/preview/preview';
import { DownloadsBlock } from '@/features/visitor/resources/downloads-block';
import { SelfCheckBlock } from '@/features/visitor/self-check/self-check-block';
import { TakeAwayBlock } from '@/features/visitor/take-away/take-away';
import { useSite } from '@/domain/site';
import { PrintedBlock } from '../print/printed-block';
import { Footer } from '../visitor/footer';
import { SideMenu } from '../visitor/side-menu';
import { TopBar } from '../visitor/top-bar';

/** The visitor's views, without those that count, shortlist or edit. */
const blockViews: BlockViews = {
  ...plainViews,
  contact: ContactBlock,
  downloads: DownloadsBlock,
  'self-check': SelfCheckBlock,
  'take-away': TakeAwayBlock,
};

function Menus(): ReactNode {
  const side = useSite(({ site }) => site.navigation.side);
  return (
    <>
      <TopBar />
      <SideMenu items={side} />
      <Footer />
    </>
  );
}

const views: SiteViews = {
  onPage: ({ block }) => <BlockView block={block} views={blockViews} />,
  onPaper: PrintedBlock,
  menus: Menus,
};

export function ContentSection({ onOpenBrand }: { onOpenBrand: () => void }): ReactNode {
  return <EditorScreen views={views} onOpenBrand={onOpenBrand} />;
}
