// What the sync process runs. In the app, it alone has the code that talks to a server.

import { serverAdmin } from '../fleet/server-admin';
import { SyncService, type SyncContext, type SyncOwner, type SyncServices } from '../stand/sync-service';
import { serve } from '../worker/host';

serve(process.parentPort, (context: SyncContext, app: SyncOwner): SyncServices => ({
  sync: new SyncService(context, app),
  server: serverAdmin,
}));
