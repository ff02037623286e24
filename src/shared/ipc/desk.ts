import { z } from 'zod';
import { captureDraft } from '../badges/capture-form';
import { dataProblem, saveFailure, writeFailure } from '../data-problems';
import { auditEntry } from '../desk/audit';
import { exportOptions, exportReceipt, passphrase } from '../desk/export-options';
import {
  columnMapping,
  importPreview,
  importSummary,
  latestList,
  listEncoding,
  undoSummary,
} from '../desk/importing';
import {
  backupStatus,
  deskWarning,
  drive,
  driveId,
  overview,
  recovery,
  videoBackupStatus,
} from '../desk/overview';
import { personDetail } from '../desk/person';
import { report, reportScope } from '../desk/report';
import { erasureReceipt } from '../desk/rights';
import { leadQuery, searchPage } from '../desk/search';
import { leadAmendment, leadDraft } from '../leads/drafts';
import { lead, leadChanges } from '../leads/lead';
import { message, progress } from '../wording/message';
import { evenSealed, forAdmin, forPresenter, forVisitor, nothing, result, ruleFor, written } from './rule';

const receipt = z.object({ id: z.string() });
export const oneLead = z.object({ id: z.string().max(200) });

/** With no drive, the system's save dialog asks where. */
export const destination = z.object({ drive: driveId.optional() });
const unsaved = z.enum([...saveFailure.options, 'cancelled']);
export const savedFile = result(z.object({ file: z.string() }), unsaved);

/** A file that `desk.chooseFiles` gave out. */
const chosenFile = z.object({
  token: z.uuid(),
  passphrase: passphrase.optional(),
  encoding: listEncoding.optional(),
  mapping: columnMapping.optional(),
});

const safekeeping = z.object({ warnings: z.array(deskWarning), backups: backupStatus });

/** The lead desk's part of the IPC table. */
export const deskChannels = {
  'leads.submit': forVisitor(leadDraft, written(receipt, 'consent-required')),
  /** Only a lead that this page submitted, for `timings.amendable`. One that was erased is `not-this-visit` too. */
  'leads.amend': forVisitor(
    leadAmendment,
    written(nothing, 'not-this-visit', 'consent-required', 'unreachable'),
  ),
  /** Main adds the slides that the tour has shown. */
  'leads.capture': ruleFor(['staff', 'audience', 'speaker'], 'presenter')(captureDraft, written(receipt)),
  'leads.list': forAdmin(
    z.object({ offset: z.int().min(0), limit: z.int().min(1).max(500) }),
    z.object({
      /** Newest first. */
      leads: z.array(lead),
      total: z.int(),
      problems: z.array(dataProblem),
      /** Set while the latest attempt to save a lead has failed. */
      saveFailure: writeFailure.optional(),
    }),
  ),
  'leads.export': forAdmin(
    exportOptions.extend(destination.shape),
    result(exportReceipt, z.enum([...unsaved.options, 'address-shared'])),
  ),

  /** How many rows that export would have. */
  'leads.countExport': forAdmin(exportOptions.omit({ person: true }), z.int()),

  'desk.overview': forAdmin(nothing, overview.extend(safekeeping.shape)),
  'desk.search': forAdmin(leadQuery, searchPage),
  'desk.lead': forAdmin(oneLead, personDetail.optional()),
  'desk.edit': forAdmin(oneLead.extend({ changes: leadChanges }), written(nothing, 'no-such-lead')),
  /** Joins two leads' people, or keeps them apart. If they are one person now, `id` alone is taken out. */
  'desk.judge': forAdmin(
    oneLead.extend({ otherId: oneLead.shape.id, isSame: z.boolean() }),
    written(nothing, 'no-such-lead'),
  ),

  'desk.report': forAdmin(reportScope, report),
  /** Prints the staff window as its print styles lay it out. */
  'desk.saveReport': forAdmin(destination, savedFile),

  'desk.drives': forPresenter(nothing, z.array(drive)),
  /** Of the export, import, erasure or backup under way. */
  'desk.progress': forPresenter(nothing, progress.optional()),

  /** Empty when the dialog is cancelled. */
  'desk.chooseFiles': forAdmin(nothing, z.array(z.object({ token: z.uuid(), name: z.string() }))),
  'desk.previewImport': forAdmin(chosenFile, result(importPreview, message)),
  'desk.import': forAdmin(
    chosenFile.extend({ matchOnly: z.boolean().optional() }),
    result(importSummary, message),
  ),
  /** The import that can be undone. */
  'desk.latestList': forAdmin(nothing, latestList.optional()),
  'desk.undoList': forAdmin(nothing, result(undoSummary, message)),

  'desk.erasePerson': forAdmin(oneLead, written(erasureReceipt, 'address-shared')),
  'desk.eraseExpired': forAdmin(nothing, written(erasureReceipt)),
  'desk.recoverLost': forAdmin(nothing, written(recovery)),

  ...evenSealed({
    /** The warnings and backups of `desk.overview`. */
    'desk.safekeeping': forAdmin(nothing, safekeeping),
    /** The latest 500, newest first. */
    'desk.audit': forAdmin(nothing, z.array(auditEntry)),

    'desk.backUp': forAdmin(
      destination,
      result(z.object({ file: z.string(), notices: z.array(message) }), unsaved),
    ),
    'desk.videoBackup': forAdmin(nothing, videoBackupStatus),
    /** With no drive, the system's folder dialog asks where. */
    'desk.startMirror': forAdmin(destination, result(nothing, unsaved)),
    'desk.stopMirror': forAdmin(nothing, written(nothing)),
  }),
};
