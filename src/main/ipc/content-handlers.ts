import { fillBrand } from '@shared/brand/fill-brand';
import type { CasesChange } from '@shared/content/changes';
import { writeFailure } from '@shared/data-problems';
import { withoutErrorText } from '@shared/error-text';
import { settingsView } from '@shared/ipc/site';
import type { Output } from '@shared/ipc/table';
import { languages, type Language } from '@shared/language';
import { fail, ok } from '@shared/result';
import { visitorLanguage } from '@shared/settings/languages';
import { withoutDeckPages } from '@shared/tours/decks';
import { translatedTour } from '@shared/tours/tour-translation';
import { editionName } from '../content/printed-pdfs';
import { attemptWrite, writeDurably } from '../storage/durable-write';
import { announcing } from './announcing';
import type { Desktop } from './desktop';
import { plainName } from './destination';
import type { Handlers } from './dispatch';
import type { Services } from './services';

export function contentHandlers(
  { folder, content, translations, settings, uploads, pdfs, tours, pin, worker }: Services,
  desktop: Desktop,
): Handlers<'site' | 'settings' | 'content' | 'editor' | 'resources'> {
  const announced = announcing(desktop, 'site.changed');

  /** The visitor's window is not even told of a deck. */
  function attractTour() {
    const tour = tours.get(settings.values['kiosk.attractTour']);
    return tour && withoutDeckPages(tour);
  }

  const currentSettings = () => ({
    settings: settings.values,
    kiosk: desktop.isKiosk,
    needsPin: desktop.isKiosk && pin.status().state === 'unset',
    attractTour: attractTour(),
  });

  /** The IPC table has limited the kinds of change and the fields. This limits the parts. */
  async function changeOnCases(change: CasesChange): Promise<Output<'content.change'>> {
    const { stories, clients } = content.site.collections;
    const isOnCases = [...stories, ...clients].some(({ id }) => id === change.id);
    return isOnCases ? announced(content.change(change)) : fail('no-such-field');
  }

  async function readResource(id: string, language: Language = 'en') {
    const { fileName = '', title = '' } =
      content.site.collections.resources.find((resource) => resource.id === id) ?? {};
    const edition = editionName(content.bundled.documents, fileName, language);
    const pdf = await pdfs.read(edition);
    if (!pdf.ok) desktop.log.error(`The PDF of ${id} is ${pdf.error.code}`);
    // An admin's own PDF is stored under its digest, which means nothing to a reader.
    const ownName = `${plainName(fillBrand(title, settings.values)) || 'document'}.pdf`;
    return { name: pdfs.isBundled(edition) ? edition : ownName, pdf };
  }

  return {
    'site.get'(asked, { role }) {
      const isVisitors = asked && role === 'visitor';
      const language = isVisitors
        ? visitorLanguage(settings.values, asked.language)
        : (asked?.language ?? 'en');
      const { site } = content.resolved(translations(language));
      const { attractTour: tour, ...rest } = currentSettings();
      return {
        ...rest,
        attractTour: tour && translatedTour(tour, translations(language)),
        site,
        editedIds: content.editedIds,
        addedIds: content.addedIds,
        language,
      };
    },

    async 'settings.set'(values) {
      const mirror = values['backup.mirror'];
      if (mirror && mirror !== settings.values['backup.mirror']) {
        const tried = await worker.call.safekeeping.mirrorTo(mirror);
        if (!tried.ok) return tried;
      }
      const saved = await settings.setAll(values);
      if (mirror !== undefined) desktop.announce('leads.changed');
      // Every window hears this, so the schema must take out the tour's notes as it does for `site.get`.
      const view = settingsView.parse(currentSettings());
      if (saved.ok) desktop.announce('site.changed', { keys: Object.keys(values), view });
      return saved;
    },

    'site.logError': (entry, { role }) =>
      desktop.log.error(`In the ${role} window: ${withoutErrorText(entry)}`),

    async 'site.openSocial'() {
      const address = settings.values['brand.social'];
      if (!desktop.isKiosk && address !== '') await desktop.openInBrowser(address);
    },

    'content.change': changeOnCases,

    async 'content.edit'({ id, values }) {
      const edited = await changeOnCases({ type: 'set', id, values });
      return edited.ok ? edited : fail(writeFailure.safeParse(edited.error.code).data ?? 'no-such-field');
    },

    async 'content.revert'({ id }) {
      const reverted = await changeOnCases({ type: 'revert', id });
      if (reverted.ok || reverted.error.code === 'no-such-field') return ok();
      return fail(writeFailure.parse(reverted.error.code));
    },

    'content.upload': ({ bytes }) => uploads.addPicture(bytes),

    'editor.bundled': () => content.bundled,
    'editor.translations': () => languages.flatMap((language) => translations(language) ?? []),
    'editor.edits': () => ({ edits: content.edits, ...content.history }),
    'editor.change': (change) => announced(content.change(change)),
    'editor.undo': () => announced(content.undo()),
    'editor.redo': () => announced(content.redo()),
    'editor.uploadPdf': ({ bytes }) => uploads.addPdf(bytes),

    'resources.read': async ({ id, language }) => (await readResource(id, language)).pdf,

    async 'resources.save'({ id, language }) {
      if (desktop.isKiosk) return fail('kiosk');
      const { name, pdf } = await readResource(id, language);
      if (!pdf.ok) return pdf;
      const file = await desktop.askWhereToSave('visitor', name);
      return file === undefined
        ? fail('cancelled')
        : attemptWrite(writeDurably(folder.disk, file, pdf.value));
    },
  };
}
