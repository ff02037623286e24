import { ChevronDown, TimerReset } from 'lucide-react';
import { useDeferredValue, useEffect, useState, type ReactNode } from 'react';
import { stageIndex, stagesOf } from '@shared/tours/presentation';
import type { Slide } from '@shared/tours/slide';
import { read } from '@/platform/ipc/call';
import { SlideView } from '@/blocks/slides/slide-view';
import { TopAlert } from '@/domain/stand-alerts';
import { follow } from '@/platform/ipc/follow';
import { InLanguage } from '@/platform/language/in-language';
import { Boundary } from '@/ui/boundary';
import { IconButton } from '@/ui/button';
import { TypedText } from '@/ui/typed-text';
import styles from './speaker-screen.module.css';
import { LiveSlide } from './live-slide';
import { act, deckOf, type StageView } from './stage-view';
import { Toolbar } from './toolbar';
import { TypedNumber } from './typed-number';

const timeOfDay = new Intl.DateTimeFormat('en-GB', { timeStyle: 'short' });

function minutesAndSeconds(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function Clocks({ startedAt }: { startedAt: number }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);

  return (
    <div className={styles.clocks}>
      <span role="timer" aria-label="Time spent">
        {minutesAndSeconds(now - startedAt)}
      </span>
      <IconButton
        label="Restart the timer"
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => act({ type: 'restart-timer' })}
      >
        <TimerReset />
      </IconButton>
      <time>{timeOfDay.format(now)}</time>
    </div>
  );
}

const useNotes = await follow('stage.moved', () => read('stage.notes'));

interface Upcoming {
  label: string;
  title: string;
  /** Which of a diagram's stages it is, or which of the slides that one long block fills. */
  part: number;
  parts: number;
  slide: Slide;
  choice?: string;
}

/** What the next click shows: a stage of this slide, the slide after it, or the tour that waits behind a detour. */
function upcomingIn(view: StageView): Upcoming | undefined {
  const { slides, index } = deckOf(view);
  const [current, following] = slides.slice(index);
  const stages = stagesOf(current);
  const nextIndex =
    stageIndex(
      stages.map(({ id }) => id),
      view.choice,
    ) + 1;
  const stage = stages[nextIndex];
  if (current?.content.layout === 'video' && stage)
    return { label: 'Next', title: stage.title, part: 1, parts: 1, slide: current };
  if (current && stage) {
    const { id, title } = stage;
    return {
      label: 'Next stage',
      title,
      part: nextIndex + 1,
      parts: stages.length,
      slide: current,
      choice: id,
    };
  }
  const slide = following ?? (view.detour && view.slides.tour[view.place.index]);
  return slide && { ...slide, label: 'Next', slide, choice: following ? undefined : view.waitingChoice };
}

function Next({ view }: { view: StageView }): ReactNode {
  const next = upcomingIn(view);
  return (
    <section aria-label="Next slide" className={styles.next}>
      {next ? (
        <>
          <h2>
            {next.label}: <TypedText text={next.title} /> {next.parts > 1 && `(${next.part}/${next.parts})`}
          </h2>
          <div>
            <InLanguage wording={view.wording}>
              <SlideView slide={next.slide} choice={next.choice} isStill />
            </InLanguage>
          </div>
        </>
      ) : (
        <>
          <h2>Next</h2>
          <p>This is the last slide.</p>
        </>
      )}
    </section>
  );
}

function Notes({ view: { place, detour, slides, wording } }: { view: StageView }): ReactNode {
  const slide = slides.tour[place.index];
  const lines = useNotes((all) => all[slide?.stopId ?? ''])?.match(/.+/g);
  return (
    <section key={slide?.stopId} aria-label="Notes" tabIndex={0} className={styles.notes}>
      {detour ? (
        <p>
          The tour waits at slide {place.index + 1}: <TypedText text={slide?.title ?? ''} />.
        </p>
      ) : lines ? (
        <InLanguage wording={wording}>
          {lines.map((line, place) => (
            <TypedText key={place} as="p" text={line} />
          ))}
        </InLanguage>
      ) : (
        <small>This slide has no notes.</small>
      )}
    </section>
  );
}

export function SpeakerScreen({ view: latest }: { view: StageView }): ReactNode {
  // The audience's slide matters more, and both windows may share a processor.
  const view = useDeferredValue(latest);
  const { slides, index } = deckOf(view);

  return (
    <main className={styles.screen}>
      <header>
        <h1 lang={view.language}>
          <TypedText text={(view.detour ?? view.place).tour.name} />
        </h1>
        <p role="status">
          <button
            type="button"
            title="Go to a slide"
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => act({ type: 'panel', panel: 'overview' })}
          >
            Slide {index + 1} of {slides.length}
            <ChevronDown />
          </button>
        </p>
        <TopAlert />
        <Clocks startedAt={view.startedAt} />
      </header>
      <section aria-label="Current slide" className={styles.current} data-blank={view.isBlank}>
        <LiveSlide view={view} />
        {view.isBlank && <p>The audience's screen is blank</p>}
      </section>
      <Next view={view} />
      <Boundary resetKeys={[view]}>
        <Notes view={view} />
      </Boundary>
      <Toolbar view={latest} canSwap className={styles.toolbar} />
      <TypedNumber view={latest} />
    </main>
  );
}
