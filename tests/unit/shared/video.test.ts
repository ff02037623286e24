import { expect, test } from 'vitest';
import { outlineOf } from '@shared/content/outline';
import { overlayVersion } from '@shared/content/overlay';
import { resolve } from '@shared/content/resolve';
import { afterMove, stagesOf, videoStages } from '@shared/tours/presentation';
import { slidesOf } from '@shared/tours/slides';
import { attractSlides } from '@/features/visitor/kiosk/attract-slides';
import { handoutToSend } from '../../../src/main/follow-up/handout-to-send';
import { site as bundled } from '../../support/site';
import { attractWithOnly, ownPart } from '../../support/videos';

const video = `/uploads/${'a'.repeat(32)}.mp4`;
const siteWith = (edits) => resolve(outlineOf(bundled, edits)).site;
const block = (values) => ({ film: ownPart({ parent: 'careers', slot: 'blocks', kind: 'video' }, values) });
const tourOf = (...sources) => ({
  id: 'tour',
  name: 'Tour',
  stops: sources.map((source, at) => ({ id: `stop-${at}`, source, notes: '' })),
});

test('a block is unseen until it has a video, and is then a slide', () => {
  const tour = tourOf({ kind: 'block', blockId: 'film' });
  expect(slidesOf(tour, siteWith(block({ title: 'Our film' })))).toEqual([]);
  expect(slidesOf(tour, siteWith(block({ title: 'Our film', video })))).toMatchObject([
    { title: 'Our film', content: { layout: 'video', clip: { video } } },
  ]);
});

test('the attract loop plays a video of its own, which an older release must leave alone', () => {
  const edits = attractWithOnly(video);
  expect(attractSlides(siteWith(edits), '2027-03-09T10:00')).toMatchObject([
    { look: 'video', clip: { video } },
  ]);
  expect(overlayVersion(edits)).toBe(2);
});

test('a clicker plays and pauses a video, and never comes back to one that is playing', () => {
  const tour = tourOf({ kind: 'video', title: '', video }, { kind: 'title' });
  const slides = slidesOf(tour, bundled);
  const world = {
    slideCount: () => 2,
    stagesAt: ({ index }) => stagesOf(slides[index]).map(({ id }) => id),
    now: 0,
  };
  function after(...moves) {
    const { place, choice } = moves.reduce(
      (state, move) => afterMove(state, typeof move === 'string' ? { type: move } : move, world),
      { place: { tour, index: 0 }, isBlank: false },
    );
    return [place.index, choice];
  }

  expect(after('next')).toEqual([0, videoStages.playing]);
  expect(after('next', 'back')).toEqual([0, videoStages.paused]);
  expect(after('next', 'back', 'next')).toEqual([0, videoStages.playing]);
  expect(after('next', 'next')).toEqual([1, undefined]);
  expect(after('next', 'next', 'back')).toEqual([0, undefined]);
  expect(after('next', { type: 'detour', to: { tour, index: 1 } }, 'resume')).toEqual([0, undefined]);
});

test("a video in one prospect's tour is not sent to others who watched it", () => {
  const tour = tourOf({ kind: 'video', title: 'For Sample Port', video });
  expect(handoutToSend(tour, 'en', undefined).stops).toHaveLength(1);
  expect(handoutToSend({ ...tour, prospect: { name: 'Sample Port' } }, 'en', undefined)).toBeUndefined();
});
