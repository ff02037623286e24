import { randomUUID } from 'node:crypto';
import type { Page, Site } from '@shared/content/site';
import type { BundledTranslation } from '@shared/content/translation';
import { language } from '@shared/language-schema';
import { fullName, messageOf, type Lead } from '@shared/leads/lead';
import { tourLimits, type Source, type Stop, type Tour } from '@shared/tours/tour';
import { translatedTour } from '@shared/tours/tour-translation';
import { withoutLeadOn } from './spoken-notes';

const weakPillars = 2;

/** What best explains a page, after its hero. */
const tellingKinds = ['diagram', 'stats', 'steps', 'panels', 'cards', 'checklist'];

const ofBlock = (blockId: string): Source => ({ kind: 'block', blockId });

function pageSources({ blocks }: Page): Source[] {
  const telling = tellingKinds.flatMap((kind) => blocks.filter((block) => block.kind === kind));
  return [...blocks.slice(0, 1), ...telling.slice(0, 2)].map(({ id }) => ofBlock(id));
}

function shortlisted(lead: Lead, { pages, collections }: Site): [Source[], string][] {
  return (lead.shortlist ?? []).map(({ id, title }) => {
    const page = pages.find((each) => each.id === id);
    const pdf = collections.resources.find((each) => each.id === id);
    const sources: Source[] = page
      ? pageSources(page)
      : pdf
        ? [{ kind: 'pdf', resourceId: pdf.id, page: 1 }]
        : [];
    return [sources, `They asked to be sent “${title}”. Ask what drew them to it.`];
  });
}

function weakest(lead: Lead, { pages }: Site): [Source[], string][] {
  const pillars = pages.flatMap(({ blocks }) =>
    blocks.flatMap((block) => (block.kind === 'self-check' ? block.pillars : [])),
  );
  return (lead.selfCheck?.pillars ?? [])
    .filter(({ score }) => score < 100)
    .slice(0, weakPillars)
    .map(({ id, title, score, answers = [] }) => {
      const pillar = pillars.find((each) => each.id === id);
      const page = pages.find(({ path }) => path === pillar?.services[0]?.to);
      const lines = [
        `Self-check: ${score}% on ${title}.`,
        ...answers.map(({ question, answer }) => `${question} ${answer}`),
        pillar?.advice,
      ];
      return [page ? pageSources(page) : [], lines.filter(Boolean).join('\n')];
    });
}

const key = (source: Source) => JSON.stringify(source);

/** The talking points that other tours have for a slide. */
function pointsFor(source: Source, others: Tour[]): string {
  if (source.kind === 'title') return '';
  const general = others.filter(({ leadId }) => !leadId).flatMap(({ stops }) => stops);
  return withoutLeadOn(general.findLast((stop) => key(stop.source) === key(source))?.notes ?? '');
}

/** Each slide once, with why it is there. */
function reasonedSources(lead: Lead, site: Site): { source: Source; reasons: string[] }[] {
  const contact = site.pages.flatMap(({ blocks }) => blocks).find(({ kind }) => kind === 'contact');
  const message = messageOf(lead);
  const about = [`For ${fullName(lead) || 'a visitor'}.`, message && `They wrote: ${message}`];
  const sections: [Source[], string][] = [
    [[{ kind: 'title' }], about.filter(Boolean).join('\n')],
    ...shortlisted(lead, site),
    ...weakest(lead, site),
    [contact ? [ofBlock(contact.id)] : [], 'Agree on the next step, and on who takes it.'],
  ];

  const found = new Map<string, { source: Source; reasons: string[] }>();
  for (const [sources, why] of sections) {
    for (const [place, source] of sources.entries()) {
      const reasons = found.get(key(source))?.reasons ?? [];
      found.set(key(source), { source, reasons: place === 0 ? [why, ...reasons] : reasons });
    }
  }
  return [...found.values()].slice(0, tourLimits.stops);
}

function namesFor(prospect: string): Pick<Tour, 'name' | 'nameIn'> {
  const name = `For ${prospect || 'a visitor'}`;
  return {
    name,
    nameIn: {
      fr: { text: `Pour ${prospect || 'vous'}`, was: name },
      ar: { text: prospect ? `عرض خاص: ${prospect}` : 'عرض خاص لكم', was: name },
    },
  };
}

/**
 * Their shortlist, then the services for their weakest pillars. Talking points are borrowed from other tours, in each
 * language. Why a slide is there is said in English, like all else that staff read about a lead.
 */
export function tourForLead(
  lead: Lead,
  site: Site,
  others: Tour[],
  translations: BundledTranslation[] = [],
): Tour {
  const translated = translations.map((translation) => ({
    language: translation.language,
    tours: others.map((tour) => translatedTour(tour, translation)),
  }));
  const stops = reasonedSources(lead, site).map(({ source, reasons }, place): Stop => {
    const notesFrom = (tours: Tour[]) =>
      [...reasons, pointsFor(source, tours)].filter(Boolean).join('\n').slice(0, tourLimits.notes);
    const notes = notesFrom(others);
    const notesIn = translated
      .map(({ language, tours }) => [language, { text: notesFrom(tours), was: notes }] as const)
      .filter(([, { text }]) => text !== notes);
    return { id: `stop-${place + 1}`, source, notes, notesIn: Object.fromEntries(notesIn) };
  });
  const name = (lead.company || fullName(lead)).slice(0, 100);
  return {
    id: randomUUID(),
    ...namesFor(name),
    prospect: name ? { name } : undefined,
    stops,
    leadId: lead.id,
    language: language.safeParse(lead.language).data,
  };
}
