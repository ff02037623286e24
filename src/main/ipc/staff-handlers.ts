import type { Level, Role } from '@shared/ipc/rule';
import { ok } from '@shared/result';
import type { Presenter } from '../tours/presenter';
import type { Desktop } from './desktop';
import { lock, type Caller, type Handlers } from './dispatch';
import type { Services } from './services';

/** Outside kiosk mode, whoever sits at the window may use the hidden edit button. */
export function startingLevel(role: Role, isKiosk: boolean): Level {
  if (role === 'audience' || role === 'speaker') return 'presenter';
  return role === 'visitor' && !isKiosk ? 'editor' : 'anyone';
}

const unlockedLevel = (role: Role): Level => (role === 'staff' ? 'admin' : 'editor');

export function staffHandlers(
  { pin: guard, uploads }: Services,
  desktop: Desktop,
  presenter: Presenter,
): Handlers<'pin' | 'staff'> {
  /** Whoever has just created the first PIN, until that unlock ends. */
  let pinCreator: Caller | undefined;

  function unlock(caller: Caller, level: Level): void {
    caller.level = level;
    if (caller.role !== 'staff') return;
    presenter.startShift();
    if (level === 'admin') presenter.captures.showWithheld();
  }

  return {
    'pin.status': () => guard.status(),

    async 'pin.create'({ pin }, caller) {
      const created = await guard.create(pin);
      if (!created.ok) return created;
      unlock(caller, unlockedLevel(caller.role));
      pinCreator = caller;
      return created;
    },

    'pin.change': ({ pin }) => guard.change(pin),

    async 'pin.unlock'({ pin }, caller) {
      pinCreator = undefined;
      const verified = await guard.verify(pin, { orPresenter: caller.role === 'staff' });
      if (!verified.ok) {
        desktop.log.warn('A PIN was refused');
        return verified;
      }
      unlock(caller, verified.value === 'presenter' ? 'presenter' : unlockedLevel(caller.role));
      return ok();
    },

    async 'pin.unlockIfPin'({ pin }, caller) {
      const holder = await guard.verifyScanned(pin);
      if (!holder) return false;
      pinCreator = undefined;
      unlock(caller, holder);
      return true;
    },

    'pin.setPresenter': ({ pin }) => guard.setPresenter(pin),

    'pin.lock'(_input, caller) {
      lock(caller, startingLevel(caller.role, desktop.isKiosk));
    },

    'staff.open': () => desktop.openStaffWindow(),
    'staff.openGuide'(_input, caller) {
      // The PIN may have been created in the staff window meanwhile, and only entered here.
      if (caller === pinCreator && desktop.isKiosk) desktop.openGuide();
      else desktop.startAfresh(false);
      pinCreator = undefined;
    },
    'staff.access': (_input, { level }) => ({ level, hasPresenterPin: guard.hasPresenterPin }),
    'staff.uploadPicture': ({ bytes }) => uploads.addPicture(bytes),
    'staff.picking': ({ isOpen }) => desktop.noteStaffPicker(isOpen),
    'staff.close': () => desktop.closeStaffWindow(),
  };
}
