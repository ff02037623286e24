import { join } from 'node:path';
import { app, utilityProcess, type UtilityProcess } from 'electron';

const fork = (entry: string, serviceName: string) =>
  utilityProcess.fork(join(app.getAppPath(), 'out/main', entry), [], { serviceName });

export const startWorker = (): UtilityProcess => fork('worker.cjs', 'Vitrine lead desk');

export const startSyncProcess = (): UtilityProcess => fork('sync.cjs', 'Vitrine sync');
