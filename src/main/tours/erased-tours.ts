import { isDeepStrictEqual } from 'node:util';
import type { Mentions } from '@shared/leads/mentions';
import { tourLimits, type OwnTranslations, type Stop, type Tour } from '@shared/tours/tour';
import { plainCodec } from '../storage/codec';
import { changedTours } from './sealed-tour';
import { withoutIds } from './stored-tours';
import type { ToursFile } from './tours-file';

function blankedTour(each: Tour, mentions: Mentions): Tour {
  // What stands for an address may be longer than it was.
  const blank = (name: string, text: string, limit: number) =>
    mentions.blank(`tour ${each.id}`, name, text).slice(0, limit);
  const blankIn = (name: string, own: OwnTranslations, limit: number): OwnTranslations =>
    Object.fromEntries(
      Object.entries(own).map(([language, { text, was }]) => [
        language,
        {
          text: blank(`${name} ${language}`, text, limit),
          was: blank(`${name} ${language} was`, was, limit),
        },
      ]),
    );
  function blankedText({ id, source, titleIn, bodyIn }: Stop): Partial<Stop> {
    if (source.kind !== 'text' && source.kind !== 'video') return {};
    return {
      source: {
        ...source,
        title: blank(`${id} title`, source.title, tourLimits.name),
        ...(source.kind === 'text' && { body: blank(`${id} body`, source.body, tourLimits.body) }),
      },
      ...(titleIn && { titleIn: blankIn(`${id} title`, titleIn, tourLimits.name) }),
      ...(bodyIn && { bodyIn: blankIn(`${id} body`, bodyIn, tourLimits.body) }),
    };
  }
  const { name, nameIn, subtitle, subtitleIn, prospect, stops } = each;
  return {
    ...each,
    name: blank('name', name, tourLimits.name),
    ...(subtitle && { subtitle: blank('subtitle', subtitle, tourLimits.subtitle) }),
    ...(nameIn && { nameIn: blankIn('name', nameIn, tourLimits.name) }),
    ...(subtitleIn && { subtitleIn: blankIn('subtitle', subtitleIn, tourLimits.subtitle) }),
    ...(prospect && { prospect: { ...prospect, name: blank('prospect', prospect.name, tourLimits.name) } }),
    stops: stops.map((stop) => ({
      ...stop,
      ...blankedText(stop),
      notes: blank(`${stop.id} notes`, stop.notes, tourLimits.notes),
      ...(stop.notesIn && { notesIn: blankIn(`${stop.id} notes`, stop.notesIn, tourLimits.notes) }),
    })),
  };
}

/** A tour that was built for a lead goes with them, even unopened. It returns `data` itself when nothing changes. */
export function toursWithoutErased(
  data: ToursFile,
  ids: { has(id: string): boolean },
  mentions: Mentions,
  codec = plainCodec,
): ToursFile {
  const theirs = data.tours.filter(({ leadId }) => leadId !== undefined && ids.has(leadId));
  const rest = withoutIds(
    data,
    theirs.map(({ id }) => id),
  );
  const tours = changedTours(rest.tours, codec, (each) => blankedTour(each, mentions));
  return isDeepStrictEqual(tours, data.tours) ? data : { ...rest, tours };
}
