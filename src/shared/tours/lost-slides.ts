import type { Outline } from '../content/outline';
import type { Part } from '../content/part';
import type { Site } from '../content/site';
import type { Message } from '../wording/message';
import type { PublicTour } from './tour';

function nameOf(part?: Part): string | undefined {
  // A hero's title is a slogan, and its page's is what staff know it by.
  const names = part?.values.kind === 'hero' ? [] : [part?.values.title, part?.values.eyebrow];
  return names.find((name) => typeof name === 'string');
}

/** The bundled tours that are about one service, with its page. The ids of their stops begin with their own. */
const subjects = {
  telecom: 'secure-telecom',
  'zero-trust': 'zero-trust',
  'incident-response': 'incident-response',
};

/** The id of the hidden service that a stop came to sell, even if it is only a title or a page of a PDF. */
export function hiddenSubjectOf(stopId: string, { pages }: Site): string | undefined {
  const [, page] = Object.entries(subjects).find(([tour]) => stopId.startsWith(`${tour}.`)) ?? [];
  return page && !pages.some(({ id }) => id === page) ? page : undefined;
}

/** The stops that the site no longer fills. The outline still knows the names of what is hidden. */
export function lostSlidesOf({ stops }: PublicTour, content: { site: Site; outline: Outline }): Message[] {
  const { pages, collections } = content.site;
  const shown = new Set(
    [...pages.flatMap(({ blocks }) => blocks), ...collections.resources].map(({ id }) => id),
  );
  return stops.flatMap(({ id: stopId, source }, index): Message[] => {
    const subject = nameOf(content.outline.parts.get(hiddenSubjectOf(stopId, content.site) ?? ''));
    if (subject) return [{ code: 'lost-slide', place: index + 1, names: [subject], page: undefined }];
    if (source.kind !== 'block' && source.kind !== 'pdf') return [];
    const isBlock = source.kind === 'block';
    const id = isBlock ? source.blockId : source.resourceId;
    if (shown.has(id)) return [];
    const part = content.outline.parts.get(id);
    const names = [nameOf(part), isBlock ? nameOf(part?.parent?.part) : undefined];
    return [
      {
        code: 'lost-slide',
        place: index + 1,
        names: names.filter((name) => name !== undefined),
        page: isBlock ? undefined : source.page,
      },
    ];
  });
}
