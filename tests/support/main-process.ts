import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';
import { dispatch } from '../../src/main/ipc/dispatch';
import { createHandlers } from '../../src/main/ipc/handlers';
import { Presenter } from '../../src/main/tours/presenter';
import { servicesOn, storedIn } from './desk';
import { temporaryFolder, watchedDisk } from './folders';

/** Main without Electron, and the calls of a visitor's page and of an unlocked staff window. */
export async function mainProcess({ isKiosk = false, root = temporaryFolder() } = {}) {
  const watched = watchedDisk();
  const services = await servicesOn(root, undefined, watched.disk);
  const log = { info: vi.fn(), warn: vi.fn(), error: vi.fn() };
  const desktop = { isKiosk, log, announce: vi.fn(), noteStaffActivity: vi.fn(), askWhereToSave: vi.fn() };
  const handlers = createHandlers(services, desktop, new Presenter(services, {}));
  const callsOf = (caller) => (channel, input?) =>
    dispatch(handlers, channel, caller, input, { version: 2, access: services.folder.codec.access });
  const newPage = () => callsOf({ role: 'visitor', level: 'anyone' });
  const staff = callsOf({ role: 'staff', level: 'admin' });

  async function exported(format: string) {
    const file = join(temporaryFolder(), 'export');
    desktop.askWhereToSave.mockResolvedValueOnce(file);
    await staff('leads.export', { format });
    return readFileSync(file, 'utf8');
  }

  const stored = async () => (await storedIn(root)).leads;
  return { ...watched, services, desktop, visitor: newPage(), newPage, staff, exported, stored };
}
