import { z } from 'zod';
import { id } from '../content/parts';
import { language } from '../language-schema';
import type { Slide } from './slide';
import { publicTour, type PublicTour } from './tour';

const place = z.object({ tour: publicTour, index: z.int().min(0) });
export type Place = z.infer<typeof place>;

const panel = z.enum(['overview', 'search', 'capture']);
const tool = z.enum(['laser', 'pen']);

/** All that both screens show. It holds no notes. */
export const presentation = z.object({
  place,
  /** A page or PDF opened for a question. The tour keeps its place meanwhile. */
  detour: place.optional(),
  language,
  isBlank: z.boolean(),
  /** The diagram's stage, or the part of a PDF page, that was touched or stepped to. */
  choice: id.optional(),
  /** The choice on the tour's own slide, while a detour is on show. */
  waitingChoice: id.optional(),
  /** A slide's number that is being typed. Enter refuses one that the tour lacks. */
  typed: z.object({ digits: z.string(), isRefused: z.boolean() }).optional(),
  panel: panel.optional(),
  tool: tool.optional(),
  /** An instant, so that the timer needs no ticking here. */
  startedAt: z.number(),
});
export type Presentation = z.infer<typeof presentation>;

const slideMove = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['next', 'back', 'first', 'last', 'resume', 'blank', 'restart-timer']) }),
  z.object({ type: z.literal('go'), index: z.int().min(0) }),
  z.object({ type: z.literal('detour'), to: place }),
  z.object({ type: z.literal('choose'), choice: id }),
  z.object({ type: z.literal('panel'), panel: panel.optional() }),
  z.object({ type: z.literal('tool'), tool }),
]);
type SlideMove = z.infer<typeof slideMove>;

export const move = z.discriminatedUnion('type', [
  ...slideMove.options,
  z.object({ type: z.literal('type-digit'), digit: z.int().min(0).max(9) }),
  z.object({ type: z.literal('erase-digit') }),
  z.object({ type: z.literal('enter-number') }),
  z.object({ type: z.literal('drop-number') }),
]);
export type Move = z.infer<typeof move>;

interface World {
  slideCount: (tour: PublicTour) => number;
  /** The ids that `stagesOf` gives for the slide there. */
  stagesAt: (place: Place) => string[];
  now: number;
}

export const onShow = ({ detour, place }: Presentation): Place => detour ?? place;

/** A video has two stages, so that a clicker's Next plays it and its Back pauses it. */
export const videoStages = { paused: 'video-paused', playing: 'video-playing' } as const;

/** No video starts unasked, so nobody comes back to one that is playing. */
const atRest = (choice?: string) => (choice === videoStages.playing ? undefined : choice);

/** The parts of a slide that are explained one at a time, in a clicker's order: from the one that it opens on. */
export function stagesOf(slide: Slide | undefined): { id: string; title: string }[] {
  if (slide?.content.layout === 'video')
    return [
      { id: videoStages.paused, title: 'Pause the video' },
      { id: videoStages.playing, title: 'Play the video' },
    ];
  if (slide?.content.layout !== 'diagram') return [];
  const { items } = slide.content.diagram;
  const opening = Math.max(
    0,
    items.findIndex(({ lit }) => lit),
  );
  return [...items.slice(opening), ...items.slice(0, opening)];
}

/** Which of the stages is lit. Until one is chosen, the first is. */
export const stageIndex = (ids: string[], choice = ''): number => Math.max(0, ids.indexOf(choice));

/** No tour is longer. Further digits are ignored. */
const maxDigits = 4;

/** The index of the slide with that number, if there is one. Badge ids begin with zeros, and slide numbers do not. */
export function indexOfNumber(digits: string, slideCount: number): number | undefined {
  return /^[1-9]/.test(digits) && Number(digits) <= slideCount ? Number(digits) - 1 : undefined;
}

/** `state` itself comes back when the move changes nothing. */
export function afterMove(state: Presentation, move: Move, world: World): Presentation {
  const digits = state.typed && !state.typed.isRefused ? state.typed.digits : '';
  const settled = state.typed ? { ...state, typed: undefined } : state;
  const typing = (digits: string, isRefused = false): Presentation =>
    digits ? { ...state, typed: { digits, isRefused } } : settled;

  if (move.type === 'type-digit') return typing(`${digits}${move.digit}`.slice(0, maxDigits));
  if (move.type === 'erase-digit') return typing(digits.slice(0, -1));
  if (move.type === 'drop-number') return settled;
  // Any other move drops a number that is half typed.
  if (move.type !== 'enter-number') return afterSlideMove(settled, move, world);

  const index = indexOfNumber(digits, world.slideCount(state.place.tour));
  return index === undefined ? typing(digits, true) : afterSlideMove(settled, { type: 'go', index }, world);
}

function afterSlideMove(
  state: Presentation,
  move: SlideMove,
  { slideCount, stagesAt, now }: World,
): Presentation {
  const { place, detour, isBlank } = state;
  const tourChoice = detour ? state.waitingChoice : atRest(state.choice);
  const within = ({ tour }: Place, index: number) => ({
    tour,
    index: Math.max(0, Math.min(index, slideCount(tour) - 1)),
  });
  const showing = (changes: Partial<Presentation>): Presentation => ({
    ...state,
    ...{ isBlank: false, choice: undefined, detour: undefined },
    waitingChoice: changes.detour && tourChoice,
    // A half-filled form stays open while the talk goes on.
    panel: state.panel === 'capture' ? state.panel : undefined,
    ...changes,
  });
  const resumed = () => (detour ? showing({ choice: tourChoice }) : state);

  function step(by: 1 | -1): Presentation {
    if (isBlank) return { ...state, isBlank: false };
    const from = onShow(state);
    // The overview shows whole slides, so a step to a stage would seem to do nothing.
    const stages = state.panel === 'overview' ? [] : stagesAt(from);
    const stage = stages[stageIndex(stages, state.choice) + by];
    if (stage) return { ...state, choice: stage };

    const to = within(from, from.index + by);
    // Stepping off either end of a detour is a clicker's way back to the tour.
    if (to.index === from.index) return resumed();
    const choice = by < 0 ? atRest(stagesAt(to).at(-1)) : undefined;
    return { ...showing(detour ? { detour: to } : { place: to }), choice, panel: state.panel };
  }

  switch (move.type) {
    case 'next':
      return step(1);
    case 'back':
      return step(-1);
    case 'first':
      return showing({ place: within(place, 0) });
    case 'last':
      return showing({ place: within(place, Infinity) });
    case 'go':
      return showing({ place: within(place, move.index) });
    case 'detour':
      return slideCount(move.to.tour) > 0 ? showing({ detour: within(move.to, move.to.index) }) : state;
    case 'resume':
      return resumed();
    case 'blank':
      return { ...state, isBlank: !isBlank };
    case 'choose':
      return { ...state, choice: move.choice };
    case 'panel':
      return { ...state, panel: move.panel };
    case 'tool':
      return { ...state, tool: move.tool === state.tool ? undefined : move.tool };
    case 'restart-timer':
      return { ...state, startedAt: now };
  }
}

/** As shares of the slide's width and height. */
const spot = z.tuple([z.number().min(0).max(1), z.number().min(0).max(1)]);
export type Spot = z.infer<typeof spot>;

export const ink = z.object({ laser: spot.optional(), strokes: z.array(z.array(spot)) });
export type Ink = z.infer<typeof ink>;

export const gesture = z.discriminatedUnion('type', [
  z.object({ type: z.literal('point'), at: spot.optional() }),
  z.object({ type: z.enum(['start', 'continue']), at: spot }),
  z.object({ type: z.literal('wipe') }),
]);
export type Gesture = z.infer<typeof gesture>;

/** Minutes of scribbling on one slide. Past it, the pen runs dry until the slide is wiped. */
const maxSpots = 10_000;

export function afterGesture({ laser, strokes }: Ink, made: Gesture): Ink {
  if (made.type === 'wipe') return { strokes: [] };
  if (made.type === 'point') return { laser: made.at, strokes };
  if (strokes.reduce((sum, { length }) => sum + length, 0) >= maxSpots) return { laser, strokes };
  const isNew = made.type === 'start' || strokes.length === 0;
  return {
    strokes: isNew ? [...strokes, [made.at]] : strokes.with(-1, [...(strokes.at(-1) ?? []), made.at]),
  };
}
