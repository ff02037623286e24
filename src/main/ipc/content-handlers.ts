import { fail, type Result } from '@shared/result';
import type { Services } from '../services';
import { attemptWrite, writeDurably } from '../storage/durable-write';
import type { Desktop } from './desktop';
import type { Handlers } from './dispatch';

export function contentHandlers(
  { folder, content, settings, uploads, tours, pin }: Services,
  desktop: Desktop,
): Handlers<'site' | 'settings' | 'content' | 'resources'> {
  function announced<Outcome extends Result<unknown, unknown>>(outcome: Outcome): Outcome {
    if (outcome.ok) desktop.announce('site.changed');
    return outcome;
  }

  async function readResource(id: string) {
    const name = content.site.collections.resources.find((resource) => resource.id === id)?.fileName ?? '';
    const pdf = await uploads.readPdf(name);
    if (!pdf.ok) desktop.log.error(`The PDF of ${id} is ${pdf.error}`);
    return { name, pdf };
  }

  return {
    'site.get': () => ({
      site: content.site,
      settings: settings.values,
      kiosk: desktop.isKiosk,
      needsPin: desktop.isKiosk && pin.status().state === 'unset',
      editedIds: content.editedIds,
      attractTour: tours.get(settings.values['kiosk.attractTour']),
    }),

    'settings.set': async (values) => announced(await settings.setAll(values)),

    async 'site.openSocial'() {
      if (!desktop.isKiosk) await desktop.openInBrowser(settings.values['brand.social']);
    },

    'content.edit': async ({ id, values }) => announced(await content.edit(id, values)),
    'content.revert': async ({ id }) => announced(await content.revert(id)),
    'content.upload': ({ bytes }) => uploads.addPicture(bytes),

    'resources.read': async ({ id }) => (await readResource(id)).pdf,

    async 'resources.save'({ id }) {
      if (desktop.isKiosk) return fail('kiosk');
      const { name, pdf } = await readResource(id);
      if (!pdf.ok) return pdf;
      const file = await desktop.askWhereToSave('visitor', name);
      return file === undefined
        ? fail('cancelled')
        : attemptWrite(writeDurably(folder.disk, file, pdf.value));
    },
  };
}
