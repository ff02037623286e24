import type { Content, ContentOf, Heading } from '@shared/tours/slide';

export interface LayoutProps<Layout extends Content['layout']> {
  heading: Heading;
  content: ContentOf<Layout>;
  choice: string | undefined;
  onChoose: (nodeId: string) => void;
  isOnPaper: boolean;
  /** For a layout that is not done when it has rendered. */
  onDrawing: (isDrawing: boolean) => void;
}
