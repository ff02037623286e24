import { z } from 'zod';
import { id, pictureUrl, textLimitFilledIn } from '../content/parts';
import { clip } from '../content/video';
import { translatedLanguages } from '../language';
import { language } from '../language-schema';
import { line, text } from '../leads/field-types';

export const tourLimits = {
  tours: 200,
  decks: 50,
  stops: 200,
  name: 120,
  subtitle: 200,
  notes: 10_000,
  /** Of a text slide, under its title. Lines past `linesPerSlide` go on another slide. */
  body: 600,
  linesPerSlide: 8,
} as const;

/** A presenter's own PDF, which only tours show. Like any upload, it is named by its content. */
export const deck = z.object({
  fileName: z.string().regex(/^[0-9a-f]{32}(-\d{1,6})?\.pdf$/),
  title: line(tourLimits.name),
});
export type Deck = z.infer<typeof deck>;

const pageNumber = z.int().min(1).max(10_000);

/** They point into the site, so an edit there shows in every tour. */
const siteSources = [
  z.object({ kind: z.literal('title') }),
  z.object({ kind: z.literal('block'), blockId: id }),
  z.object({ kind: z.literal('pdf'), resourceId: id, page: pageNumber }),
] as const;

/** They hold all that their slides need, so a copy, a handout and a detour have nothing to look up. */
const ownSources = (title: z.ZodString, body: z.ZodString) =>
  [
    deck.extend({ kind: z.literal('deck'), title, page: pageNumber }),
    z.object({ kind: z.literal('text'), title, body }),
    clip.extend({ kind: z.literal('video'), title }),
  ] as const;

const typedSource = z.discriminatedUnion('kind', [
  ...siteSources,
  ...ownSources(line(tourLimits.name), text(tourLimits.body)),
]);

const filledIn = z.string().max(textLimitFilledIn);

/** Where a slide comes from. */
const source = z.discriminatedUnion('kind', [...siteSources, ...ownSources(filledIn, filledIn)]);
export type Source = z.infer<typeof source>;
export type SourceOf<Kind extends Source['kind']> = Extract<Source, { kind: Kind }>;

const stop = z.object({ id, source });

/** A tour as an audience may have it. Parsing with this drops the notes. */
export const publicTour = z.object({
  id,
  name: line(tourLimits.name).min(1),
  subtitle: line(tourLimits.subtitle).optional(),
  /** Shown on the title slide. */
  prospect: z.object({ name: line(tourLimits.name), logo: pictureUrl.optional() }).optional(),
  /** A long block fills several slides, and one that the site no longer has fills none. */
  stops: z.array(stop).min(1).max(tourLimits.stops),
});
export type PublicTour = z.infer<typeof publicTour>;

/** What staff wrote in other languages, each with the English text that it `was` a translation of. */
const ownTranslations = (words: z.ZodType<string, string>) =>
  z.partialRecord(z.enum(translatedLanguages), z.object({ text: words, was: words })).optional();
export type OwnTranslations = NonNullable<z.infer<ReturnType<typeof ownTranslations>>>;

const notes = text(tourLimits.notes);

export const tour = publicTour.extend({
  nameIn: ownTranslations(line(tourLimits.name)),
  subtitleIn: ownTranslations(line(tourLimits.subtitle)),
  stops: z
    .array(
      stop.extend({
        source: typedSource,
        notes,
        notesIn: ownTranslations(notes),
        /** Of a text slide or a video. */
        titleIn: ownTranslations(line(tourLimits.name)),
        bodyIn: ownTranslations(text(tourLimits.body)),
      }),
    )
    .min(1)
    .max(tourLimits.stops),
  /** The lead that it was built for. It goes when that lead is erased. */
  leadId: z.string().max(200).optional(),
  /** That lead's, in which it starts unless the presenter picks another. */
  language: language.optional(),
});
export type Tour = z.infer<typeof tour>;
export type Stop = Tour['stops'][number];
