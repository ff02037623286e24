import { z } from 'zod';
import { id } from '../content/parts';
import { bundledTranslation } from '../content/translation';
import { language } from '../language-schema';
import { readPdf, uploaded, uploadedPdf, uploading } from './uploads';
import { destination, savedFile } from './desk';
import { forAdmin, forPresenter, nothing, result, ruleFor } from './rule';
import { gesture, ink, move, presentation } from '../tours/presentation';
import type { Slide } from '../tours/slide';
import { deck, tour, tourLimits } from '../tours/tour';
import { message } from '../wording/message';

const onStage = ruleFor(['audience', 'speaker'], 'presenter');

const oneTour = z.object({ id });
/** With no language, a tour is in its lead's, or else in the one that a visit starts in. */
const tourInLanguage = oneTour.extend({ language: language.optional() });
const oneDeck = deck.pick({ fileName: true });
const saved = result(nothing);

const slides = z.custom<Slide[]>();

const stageView = presentation.extend({
  /** They come with the place and the language, so that no window can count other slides than main does. */
  slides: z.object({ tour: slides, detour: slides.optional() }),
  /** Whether this window has the controls: the speaker's, or the audience's when it is alone. */
  isInCharge: z.boolean(),
  /** Rises with each badge that is scanned into the draft. */
  scans: z.int(),
});
export type StageView = z.infer<typeof stageView>;

/** The tours' and the stage's part of the IPC table. */
export const tourChannels = {
  'tours.list': forPresenter(
    nothing,
    z.object({
      tours: z.array(tour),
      /** Bundled tours that staff have changed or deleted. */
      restorable: z.array(z.object({ id, name: z.string() })),
      /** By a tour's id, the slides that it would skip. */
      lost: z.record(z.string(), z.array(message)),
      /** For an admin, the tours built for leads that are sealed. Unless the leads are locked, their key is another. */
      unopened: z.object({ count: z.int(), isLocked: z.boolean() }).optional(),
    }),
  ),
  /** The tours as they are shipped, and the phrases that translate them. English has none. */
  'tours.bundled': forPresenter(
    z.object({ language }),
    z.object({ tours: z.array(tour), translation: bundledTranslation.optional() }),
  ),
  /** Adds a tour, or replaces the one with its id. */
  'tours.save': forPresenter(tour, saved),
  'tours.remove': forPresenter(oneTour, saved),
  'tours.restore': forPresenter(oneTour, saved),
  'tours.reorder': forPresenter(z.array(id).max(tourLimits.tours), saved),
  'staff.uploadPicture': forPresenter(uploading, uploaded),
  'tours.saveHandout': forPresenter(tourInLanguage.extend(destination.shape), savedFile),
  'tours.present': forPresenter(
    tourInLanguage.extend({ stopId: id.optional() }),
    result(nothing, z.enum(['no-slides'])),
  ),
  'tours.decks': ruleFor(['staff', 'audience', 'speaker'], 'presenter')(nothing, z.array(deck)),
  'tours.uploadDeck': forPresenter(uploading, uploadedPdf),
  'tours.addDeck': forPresenter(deck, saved),
  /** Its pages leave every tour, and a tour that has no others goes too. */
  'tours.removeDeck': forPresenter(oneDeck, saved),
  /** Never the visitor's window. The print window has no level, so the handler asks one of the others. */
  'tours.readDeck': ruleFor(['staff', 'audience', 'speaker', 'print'], 'anyone')(oneDeck, readPdf),
  'tours.buildForLead': forAdmin(z.object({ leadId: z.string().max(200) }), result(oneTour)),

  /** Nothing once the tour has ended. */
  'stage.view': onStage(nothing, stageView.optional()),
  /** By the id of each stop. */
  'stage.notes': ruleFor(['speaker'], 'presenter')(nothing, z.record(z.string(), z.string())),
  'stage.move': onStage(move, nothing),
  /** With no language, it goes on to the next one that is enabled. */
  'stage.showIn': onStage(z.object({ language: language.optional() }), nothing),
  'stage.ink': onStage(nothing, ink),
  'stage.draw': onStage(gesture, nothing),
  /** A video is playing, so the tour is not idle. */
  'stage.watching': onStage(nothing, nothing),
  'stage.swap': onStage(nothing, nothing),
  'stage.end': onStage(nothing, nothing),
};
