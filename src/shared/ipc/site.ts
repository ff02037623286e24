import { z } from 'zod';
import { casesChange, casesValues, change } from '../content/changes';
import { changeRefusal } from '../content/set-values';
import { historyStep } from '../content/history';
import { overlay } from '../content/overlay';
import { id } from '../content/parts';
import { content, type Site } from '../content/site';
import { bundledTranslation } from '../content/translation';
import { saveFailure } from '../data-problems';
import { maxErrorLength } from '../error-text';
import { language } from '../language-schema';
import { settings } from '../settings/settings';
import { publicTour } from '../tours/tour';
import { forAdmin, forVisitor, nothing, ruleFor, written } from './rule';
import { readPdf, uploaded, uploadedPdf, uploading } from './uploads';

const forEveryWindow = ruleFor(['visitor', 'staff', 'audience', 'speaker', 'print'], 'anyone');
const forEditMode = ruleFor(['visitor'], 'editor');

const target = z.object({ id });
/** A resource's PDF, in English if no language is named. */
const edition = target.extend({ language: language.optional() });
const changeOutcome = written(nothing, ...changeRefusal.options);

/** All of `site.get` but the content. */
export const settingsView = z.object({
  settings,
  kiosk: z.boolean(),
  /** A kiosk with no PIN would let any visitor choose one. */
  needsPin: z.boolean(),
  /** Loops in place of the usual attract screen. */
  attractTour: publicTour.optional(),
});
export type SettingsView = z.infer<typeof settingsView>;

const siteView = settingsView.extend({
  /** Checked when it was read and at each edit. Once more would delay every first screen. */
  site: z.custom<Site>(),
  editedIds: z.array(id),
  addedIds: z.array(id),
  language,
});
export type SiteView = z.infer<typeof siteView>;

/** The site's part of the IPC table. */
export const siteChannels = {
  /** With no input it answers in English, and with no language in the one that this window starts in. */
  'site.get': forEveryWindow(z.object({ language: language.optional() }).optional(), siteView),
  'site.openSocial': forVisitor(nothing, nothing),
  /** A page's error, for the log. It must start with its kind, by which the log knows to drop its message. */
  'site.logError': forEveryWindow(
    z
      .string()
      .regex(/^\w*Error: /)
      .max(maxErrorLength),
    nothing,
  ),
  'settings.set': forAdmin(settings.partial(), written(nothing, ...saveFailure.options)),

  'content.change': forEditMode(casesChange, changeOutcome),
  // These two are the first release's form of `content.change`.
  'content.edit': forEditMode(target.extend({ values: casesValues }), written(nothing, 'no-such-field')),
  'content.revert': forEditMode(target, written(nothing)),
  'content.upload': forEditMode(uploading, uploaded),

  'resources.read': forEveryWindow(edition, readPdf),
  'resources.save': forVisitor(edition, written(nothing, 'missing', 'damaged', 'cancelled', 'kiosk')),
};

/** The editor's part of the IPC table. It works out its own outline from the content and the edits. */
export const editorChannels = {
  'editor.bundled': forAdmin(nothing, content),
  'editor.translations': forAdmin(nothing, z.array(bundledTranslation)),
  'editor.edits': forAdmin(
    nothing,
    z.object({
      edits: overlay,
      canUndo: z.boolean(),
      canRedo: z.boolean(),
      /** The step that each would take back or make again. */
      undo: historyStep.optional(),
      redo: historyStep.optional(),
    }),
  ),
  'editor.change': forAdmin(change, changeOutcome),
  'editor.undo': forAdmin(nothing, written(nothing)),
  'editor.redo': forAdmin(nothing, written(nothing)),
  'editor.uploadPdf': forAdmin(uploading, uploadedPdf),
};
