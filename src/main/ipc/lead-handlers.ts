import { fail, ok } from '@shared/result';
import { exportLeads } from '../leads/export-leads';
import { leadFromDraft } from '../leads/from-draft';
import { localTimestamp } from '../leads/local-time';
import type { Services } from '../services';
import type { Desktop } from './desktop';
import type { Handlers } from './dispatch';

export function leadHandlers(
  { folder, leads, settings, content, visits }: Services,
  desktop: Desktop,
): Handlers<'leads'> {
  return {
    async 'leads.submit'(draft) {
      const { values } = settings;
      if (values['leads.requireConsent'] && !draft.consent.agreement?.ticked) return fail('consent-required');

      const saved = await leads.add(leadFromDraft(draft, values, new Date()));
      if (saved.ok) desktop.log.info(`Lead ${draft.id} saved`);
      else desktop.log.error(`Lead ${draft.id} not saved: ${saved.error}`);
      desktop.announce('leads.changed');
      return saved.ok ? ok({ id: draft.id }) : saved;
    },

    async 'leads.list'({ offset, limit }) {
      const stored = await leads.readAll();
      return {
        leads: stored.leads.reverse().slice(offset, offset + limit),
        total: stored.leads.length,
        problems: [
          ...stored.problems,
          ...settings.problems,
          ...content.problems,
          ...visits.problems,
          ...(await folder.setAsideFiles()),
        ],
        saveFailure: leads.saveFailure,
      };
    },

    async 'leads.export'(options, caller) {
      const today = localTimestamp(new Date()).slice(0, 10);
      const file = await desktop.askWhereToSave('staff', `leads-${today}.${options.format}`);
      // The dialog can outlast the unlock.
      if (file === undefined || caller.level !== 'admin') return fail('cancelled');

      const exported = await exportLeads(folder, (await leads.readAll()).leads, options, file);
      desktop.log.info(
        exported.ok ? `Exported ${exported.value.count} leads` : `Export failed: ${exported.error}`,
      );
      return exported;
    },
  };
}
