import type { Presenter } from '../tours/presenter';
import type { Services } from './services';
import { followLeads } from './announcing';
import { captureHandlers } from './capture-handlers';
import { contentHandlers } from './content-handlers';
import { deskHandlers } from './desk-handlers';
import type { Desktop } from './desktop';
import type { Handlers } from './dispatch';
import { followUpHandlers } from './follow-up-handlers';
import { handBackHandlers } from './hand-back-handlers';
import { kioskHandlers } from './kiosk-handlers';
import { leadHandlers } from './lead-handlers';
import { notesHandlers } from './notes-handlers';
import { packHandlers } from './pack-handlers';
import { personHandlers } from './person-handlers';
import { rightsHandlers } from './rights-handlers';
import { sealingHandlers } from './sealing-handlers';
import { setupHandlers } from './setup-handlers';
import { staffHandlers } from './staff-handlers';
import { stageHandlers } from './stage-handlers';
import { LazySync, syncHandlers } from './sync-handlers';
import { tableHandlers } from './table-handlers';
import { textsHandlers } from './texts-handlers';
import { tourHandlers } from './tour-handlers';
import { videoHandlers } from './video-handlers';

export function createHandlers(
  services: Services,
  desktop: Desktop,
  presenter: Presenter,
  sync = new LazySync(services, desktop, presenter),
): Handlers {
  followLeads(services, desktop);
  return {
    ...captureHandlers(services, desktop, presenter),
    ...contentHandlers(services, desktop),
    ...deskHandlers(services, desktop, presenter),
    ...followUpHandlers(services, desktop),
    ...handBackHandlers(services, desktop, presenter, sync),
    ...kioskHandlers(services, desktop, presenter),
    ...leadHandlers(services, desktop, presenter),
    ...notesHandlers(services, desktop),
    ...packHandlers(services, desktop),
    ...personHandlers(services, presenter),
    ...rightsHandlers(services, desktop),
    ...sealingHandlers(services, desktop),
    ...setupHandlers(services, desktop, sync),
    ...staffHandlers(services, desktop, presenter),
    ...stageHandlers(presenter),
    ...syncHandlers(sync, desktop),
    ...tableHandlers(services, presenter),
    ...textsHandlers(services, desktop),
    ...tourHandlers(services, desktop, presenter),
    ...videoHandlers(services, desktop),
  };
}
