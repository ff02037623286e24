// What the utility process runs.

import { TextsService } from '../content/texts/texts-service';
import { deskServices } from '../desk/services';
import { FollowUpService } from '../follow-up/follow-up-service';
import { HealthService } from '../health/run-checks';
import type { AppServices, WorkerContext, WorkerServices } from '../ipc/services';
import { LeadRepository } from '../leads/repository';
import { PackService } from '../packs/pack-service';
import { Codec } from '../storage/codec';
import { DataFolder } from '../storage/data-folder';
import { realDisk } from '../storage/disk';
import { serve } from '../worker/host';

serve(process.parentPort, (context: WorkerContext, app: AppServices): WorkerServices => {
  const folder = new DataFolder(context.root, realDisk, new Codec(context));
  const repository = new LeadRepository(folder, context, app.leads);
  return {
    ...deskServices(repository),
    followUp: new FollowUpService(repository, app.materials),
    packs: new PackService(folder, repository.turns),
    texts: new TextsService(folder),
    health: new HealthService(folder, repository.turns),
    pdfs: {
      withSelectableArabic: async (printed) =>
        (await import('../content/arabic-pdf')).withSelectableArabic(printed),
    },
  };
});
