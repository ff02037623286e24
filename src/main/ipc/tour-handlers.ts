import { fillBrand } from '@shared/content/fill-brand';
import { fail, ok } from '@shared/result';
import { publicTour } from '@shared/tours/tour';
import type { Presenter } from '../presenting/presenter';
import { tourForLead } from '../presenting/tour-for-lead';
import type { Services } from '../services';
import { saveOutside } from '../storage/save-outside';
import { announcing } from './announcing';
import type { Desktop } from './desktop';
import { chooseFile, plainName } from './destination';
import type { Handlers } from './dispatch';

export function tourHandlers(
  { folder, tours, desk, content, settings, uploads }: Services,
  desktop: Desktop,
  presenter: Presenter,
): Handlers<'tours'> {
  const announced = announcing(desktop, 'tours.changed');
  return {
    'tours.list': () => ({ tours: tours.all, restorable: tours.restorable }),
    'tours.save': (tour) => announced(tours.save(tour)),
    'tours.remove': ({ id }) => announced(tours.remove(id)),
    'tours.restore': ({ id }) => announced(tours.restore(id)),
    'tours.reorder': (ids) => announced(tours.reorder(ids)),
    'tours.uploadLogo': ({ bytes }) => uploads.addPicture(bytes),
    'tours.present': ({ id, stopId }) => (presenter.start(id, stopId) ? ok() : fail('no-slides')),

    async 'tours.buildForLead'({ leadId }) {
      const detail = await desk.call('detail', leadId);
      if (!detail) return fail('no-such-lead');
      const built = tours.all.find((tour) => tour.leadId === leadId);
      if (built) return ok({ id: built.id });
      const tour = tourForLead(detail.lead, content.site, tours.all);
      const saved = await announced(tours.save(tour));
      return saved.ok ? ok({ id: tour.id }) : saved;
    },

    async 'tours.saveHandout'({ id, drive }, caller) {
      const handout = fillBrand(publicTour.parse(tours.get(id)), settings.values);
      const file = await chooseFile(desktop, caller, drive, `${plainName(handout.name) || 'handout'}.pdf`);
      return file.ok ? saveOutside(folder, file.value, await desktop.print({ handout })) : file;
    },
  };
}
