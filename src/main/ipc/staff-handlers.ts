import type { Level, Role } from '@shared/ipc';
import type { Services } from '../services';
import type { Desktop } from './desktop';
import type { Handlers } from './dispatch';

/** Outside kiosk mode, whoever sits at the window may use the hidden edit button. */
export function startingLevel(role: Role, isKiosk: boolean): Level {
  return role === 'visitor' && !isKiosk ? 'editor' : 'anyone';
}

const unlockedLevel: Record<Role, Level> = { visitor: 'editor', staff: 'admin' };

export function staffHandlers({ pin: guard }: Services, desktop: Desktop): Handlers<'pin' | 'staff'> {
  return {
    'pin.status': () => guard.status(),

    async 'pin.create'({ pin }, caller) {
      const created = await guard.create(pin);
      if (created.ok) caller.level = unlockedLevel[caller.role];
      return created;
    },

    async 'pin.unlock'({ pin }, caller) {
      const verified = await guard.verify(pin);
      if (verified.ok) caller.level = unlockedLevel[caller.role];
      else desktop.log.warn('A PIN was refused');
      return verified;
    },

    'pin.lock'(_input, caller) {
      caller.level = startingLevel(caller.role, desktop.isKiosk);
    },

    'staff.open': () => desktop.openStaffWindow(),
    'staff.close': () => desktop.closeStaffWindow(),
  };
}
