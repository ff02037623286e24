import { clsx } from 'clsx';
import { memo, useEffect, useRef, useState, type ComponentType, type ReactNode } from 'react';
import type { Content, Slide } from '@shared/tours/slide';
import { useT } from '@/platform/language/translate';
import { BrandMark, BrandName } from '@/domain/brand-mark';
import { Boundary } from '@/ui/boundary';
import { useFit } from './fit';
import type { LayoutProps, Playback } from './layouts/parts';
import { Agenda } from './layouts/agenda';
import { Call } from './layouts/call';
import { Diagram } from './layouts/diagram';
import { Figures } from './layouts/figures';
import { List } from './layouts/list';
import { Hero, Title } from './layouts/openers';
import { Panel } from './layouts/panel';
import { Pdf } from './layouts/pdf';
import { Steps } from './layouts/steps';
import { Table } from './layouts/table';
import { Lines, Media, Prose, Statement } from './layouts/text';
import { Quote, Story } from './layouts/quotes';
import { Video } from './layouts/video';
import styles from './slide-view.module.css';

/** False until the window has nothing more urgent to do, so that sixty thumbnails never hold up a touch or a key. */
function useIsDue(canWait: boolean): boolean {
  const [isDue, setDue] = useState(!canWait);

  useEffect(() => {
    if (isDue) return undefined;
    const wanted = new AbortController();
    scheduler
      .postTask(() => setDue(true), { priority: 'background', signal: wanted.signal })
      .catch(() => undefined);
    return () => wanted.abort();
  }, [isDue]);

  return isDue || !canWait;
}

const layouts: { [Layout in Content['layout']]: ComponentType<LayoutProps<Layout>> } = {
  title: Title,
  pdf: Pdf,
  video: Video,
  hero: Hero,
  statement: Statement,
  lines: Lines,
  prose: Prose,
  media: Media,
  list: List,
  steps: Steps,
  figures: Figures,
  panel: Panel,
  table: Table,
  agenda: Agenda,
  diagram: Diagram,
  quote: Quote,
  story: Story,
  call: Call,
};

interface Props {
  slide: Slide;
  /** A diagram's chosen node, or the enlarged part of a PDF page. One that the slide lacks is ignored. */
  choice?: string;
  /** Without it, the slide keeps its own choice. */
  onChoose?: (nodeId: string) => void;
  /** For thumbnails: nothing can be touched or focused, and the first drawing waits for an idle moment. */
  isStill?: boolean;
  /** Still, and with all that a touch would reveal written out. */
  isOnPaper?: boolean;
  /** Without it, a video is its poster. */
  playback?: Playback;
}

function Footer({ slide: { topic, part, parts } }: { slide: Slide }): ReactNode {
  const t = useT();
  return (
    <footer className={styles.footer}>
      <BrandMark />
      <BrandName as="strong" />
      <span className={styles.topic}>{topic}</span>
      {parts > 1 && <span className={styles.part}>{t('slides.part', { part, parts })}</span>}
    </footer>
  );
}

function Canvas({ slide, choice, onChoose, playback, isStill = false, isOnPaper = false }: Props): ReactNode {
  const { content, heading, tone } = slide;
  const stage = useRef<HTMLDivElement>(null);
  const isFitted = useFit(stage, slide);
  const [ownChoice, setOwnChoice] = useState<string>();
  const [isDrawing, setDrawing] = useState(content.layout === 'pdf');
  const Layout = layouts[content.layout] as ComponentType<LayoutProps<Content['layout']>>;

  return (
    <div
      data-slide={content.layout}
      data-branded
      data-tone={tone}
      aria-busy={!isFitted || isDrawing}
      // Inert text would be left out of a PDF's tags.
      inert={isStill && !isOnPaper}
      className={styles.frame}
    >
      <div className={styles.canvas}>
        <div ref={stage} className={styles.stage}>
          <Layout
            heading={heading}
            content={content}
            choice={onChoose ? choice : (choice ?? ownChoice)}
            onChoose={onChoose ?? setOwnChoice}
            isOnPaper={isOnPaper}
            playback={playback}
            onDrawing={setDrawing}
          />
        </div>
        {content.layout !== 'title' && <Footer slide={slide} />}
      </div>
    </div>
  );
}

/** The title stays, so that the speaker can still talk to it. */
function FailedSlide({ slide: { title, tone } }: { slide: Slide }): ReactNode {
  const t = useT();
  return (
    <div data-slide="failed" data-branded data-tone={tone} className={styles.frame}>
      <div className={clsx(styles.canvas, styles.failed)}>
        <h2>{title}</h2>
        <p>{t('slides.failed')}</p>
      </div>
    </div>
  );
}

/** A 1920×1080 canvas, scaled to its parent's width. */
export const SlideView = memo(function SlideView(props: Props): ReactNode {
  const { stopId, part, title, tone, content } = props.slide;
  const isDue = useIsDue(Boolean(props.isStill) && !props.isOnPaper);
  if (!isDue)
    return (
      <div data-slide={content.layout} data-branded data-tone={tone} aria-busy className={styles.frame} />
    );
  // A handout with a slide missing must fail, and not be handed out.
  if (props.isOnPaper) return <Canvas {...props} />;
  return (
    <Boundary
      // A video plays on when its title changes language.
      key={[stopId, part, content.layout === 'video' ? content.clip.video : title, content.layout].join()}
      resetKeys={[props.slide, props.choice]}
      fallback={() => <FailedSlide slide={props.slide} />}
    >
      <Canvas {...props} />
    </Boundary>
  );
});
