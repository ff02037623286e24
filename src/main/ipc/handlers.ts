import type { Services } from '../services';
import { contentHandlers } from './content-handlers';
import { deskHandlers } from './desk-handlers';
import type { Desktop } from './desktop';
import type { Handlers } from './dispatch';
import { kioskHandlers } from './kiosk-handlers';
import { leadHandlers } from './lead-handlers';
import { staffHandlers } from './staff-handlers';

export function createHandlers(services: Services, desktop: Desktop): Handlers {
  return {
    ...contentHandlers(services, desktop),
    ...deskHandlers(services, desktop),
    ...kioskHandlers(services, desktop),
    ...leadHandlers(services, desktop),
    ...staffHandlers(services, desktop),
  };
}
