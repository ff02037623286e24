import { fillBrand } from '@shared/brand/fill-brand';
import { translatedLanguages } from '@shared/language';
import { fail, ok } from '@shared/result';
import { visitorLanguage } from '@shared/settings/languages';
import { lostSlidesOf } from '@shared/tours/lost-slides';
import { publicTour } from '@shared/tours/tour';
import { translatedTour } from '@shared/tours/tour-translation';
import type { Presenter } from '../tours/presenter';
import { tourForLead } from '../tours/tour-for-lead';
import type { Services } from './services';
import { saveOutside } from '../storage/outside-files';
import { announcing } from './announcing';
import type { Desktop } from './desktop';
import { chooseFile, plainName } from './destination';
import type { Caller, Handlers } from './dispatch';

export function tourHandlers(
  { folder, tours, uploads, worker, content, translations, settings }: Services,
  desktop: Desktop,
  presenter: Presenter,
): Handlers<'tours'> {
  const changingTours = announcing(desktop, 'tours.changed');
  const attractTour = () => tours.get(settings.values['kiosk.attractTour']);

  /** The visitor's window hears too, if the tour is its attract screen. */
  const announced: typeof changingTours = (saving) => {
    const before = attractTour();
    return changingTours(saving).finally(() => attractTour() !== before && desktop.announce('site.changed'));
  };

  /** A tour that was built for a lead holds their details, which are not a presenter's to see. */
  const isOpenTo = ({ level }: Caller, id: string) => level === 'admin' || !tours.isForLead(id);

  function checked(id: string, caller: Caller): string {
    if (!isOpenTo(caller, id)) throw new Error('That tour is not open to a presenter');
    return id;
  }

  return {
    'tours.list'(_input, caller) {
      const open = tours.all.filter(({ id }) => isOpenTo(caller, id));
      const lost = Object.fromEntries(open.map((tour) => [tour.id, lostSlidesOf(tour, content)]));
      const unopened = { count: tours.unopened, isLocked: folder.codec.access === 'locked' };
      return {
        tours: open,
        restorable: tours.restorable,
        lost: fillBrand(lost, settings.values),
        ...(caller.level === 'admin' && unopened.count > 0 && { unopened }),
      };
    },
    'tours.bundled'({ language }) {
      const whole = translations(language);
      return {
        tours: tours.bundled,
        translation: whole && { ...whole, files: { tours: whole.files.tours ?? {} } },
      };
    },
    'tours.save': (tour, caller) => announced(tours.save({ ...tour, id: checked(tour.id, caller) })),
    'tours.remove': ({ id }, caller) => announced(tours.remove(checked(id, caller))),
    'tours.restore': ({ id }) => announced(tours.restore(id)),
    'tours.reorder': (ids) => announced(tours.reorder(ids)),
    'tours.present': ({ id, stopId, language }, caller) =>
      presenter.start(checked(id, caller), stopId, language) ? ok() : fail('no-slides'),

    'tours.decks': () => tours.decks,
    'tours.uploadDeck': ({ bytes }) => uploads.addPdf(bytes),
    'tours.addDeck': (deck) => announced(tours.addDeck(deck)),
    'tours.removeDeck': ({ fileName }) => announced(tours.removeDeck(fileName)),
    'tours.readDeck'({ fileName }, { role, level }) {
      const mayRead = role === 'print' || level !== 'anyone';
      return mayRead && tours.hasDeck(fileName) ? uploads.readPdf(fileName) : fail('missing');
    },

    async 'tours.buildForLead'({ leadId }) {
      const detail = await worker.call.details.detail(leadId);
      if (!detail) return fail('no-such-lead');
      const built = tours.all.find((tour) => tour.leadId === leadId);
      if (built) return ok({ id: built.id });
      const translated = translatedLanguages.flatMap((language) => translations(language) ?? []);
      const tour = tourForLead(detail.lead, content.site, tours.all, translated);
      const saved = await announced(tours.save(tour));
      return saved.ok ? ok({ id: tour.id }) : saved;
    },

    async 'tours.saveHandout'({ id, drive, language: asked }, caller) {
      const tour = tours.get(checked(id, caller));
      const language = visitorLanguage(settings.values, asked ?? tour?.language);
      const handout = publicTour.parse(tour && translatedTour(tour, translations(language)));
      const name = plainName(fillBrand(handout.name, settings.values)) || 'handout';
      const file = await chooseFile(desktop, caller, drive, `${name}.pdf`);
      return file.ok ? saveOutside(folder, file.value, await desktop.print({ handout, language })) : file;
    },
  };
}
