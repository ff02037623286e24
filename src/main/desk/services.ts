import { ExportService } from '../leads/export/export-leads';
import { ImportService } from '../leads/import/import-service';
import type { LeadRepository } from '../leads/repository';
import { finishSealing } from '../sealing/seal-to';
import { sealFiles } from '../sealing/sealer';
import { SealingService } from '../sealing/sealing-service';
import { BulkService } from './bulk-service';
import { DetailService } from './detail-service';
import { FleetService } from './fleet-service';
import { HandBackService } from './hand-back-service';
import { LeadService } from './lead-service';
import { LostLeads } from './lost-leads';
import { RightsService } from './rights-service';
import { SafekeepingService } from './safekeeping-service';
import { TableService } from './table-service';

/** All that is done with leads after their capture. The app calls these in its worker, and a command directly. */
export interface DeskServices {
  leads: LeadService;
  details: DetailService;
  rights: RightsService;
  table: TableService;
  bulk: BulkService;
  exports: ExportService;
  imports: ImportService;
  safekeeping: SafekeepingService;
  handBack: HandBackService;
  fleet: FleetService;
  sealing: SealingService;
}

export function deskServices(repository: LeadRepository): DeskServices {
  const lost = new LostLeads(repository);
  return {
    leads: new LeadService(repository),
    details: new DetailService(repository),
    rights: new RightsService(repository, lost),
    table: new TableService(repository),
    bulk: new BulkService(repository),
    exports: new ExportService(repository),
    imports: new ImportService(repository, { finishSealing, sealFiles }),
    safekeeping: new SafekeepingService(repository, lost),
    fleet: new FleetService(repository),
    handBack: new HandBackService(repository, lost),
    sealing: new SealingService(repository),
  };
}
