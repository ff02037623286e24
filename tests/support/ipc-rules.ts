const from = (roles: string[], lowest: string) => {
  const levels = ['anyone', 'presenter', 'editor', 'admin'];
  return roles.flatMap((role) => levels.slice(levels.indexOf(lowest)).map((level) => `${role}:${level}`));
};

export const roles = ['visitor', 'staff', 'audience', 'speaker', 'print'];

const everyone = from(roles, 'anyone');
const visitor = from(['visitor'], 'anyone');
const staff = from(['staff'], 'anyone');
const editor = from(['visitor'], 'editor');
const presenter = from(['staff'], 'presenter');
const admin = from(['staff'], 'admin');
const stage = from(['audience', 'speaker'], 'presenter');

/** Written out apart from the IPC table, so that loosening a rule takes two edits. */
export const allowedCallers: Record<string, string[]> = {
  'site.get': everyone,
  'site.openSocial': visitor,
  'content.edit': editor,
  'content.revert': editor,
  'content.upload': editor,
  'resources.read': everyone,
  'resources.save': visitor,
  'leads.submit': visitor,
  'leads.list': admin,
  'leads.export': admin,
  'desk.overview': admin,
  'desk.search': admin,
  'desk.lead': admin,
  'desk.edit': admin,
  'desk.report': admin,
  'desk.saveReport': admin,
  'desk.drives': presenter,
  'desk.progress': presenter,
  'desk.chooseFiles': admin,
  'desk.previewImport': admin,
  'desk.import': admin,
  'desk.erasePerson': admin,
  'desk.eraseExpired': admin,
  'desk.audit': admin,
  'desk.backUp': admin,
  'desk.startMirror': admin,
  'desk.stopMirror': admin,
  'leads.capture': [...presenter, ...stage],
  'tours.list': presenter,
  'tours.save': presenter,
  'tours.remove': presenter,
  'tours.restore': presenter,
  'tours.reorder': presenter,
  'staff.uploadPicture': presenter,
  'tours.saveHandout': presenter,
  'tours.present': presenter,
  'tours.buildForLead': admin,
  'stage.view': stage,
  'stage.move': stage,
  'stage.ink': stage,
  'stage.draw': stage,
  'capture.draft': [...presenter, ...stage],
  'capture.keep': [...presenter, ...stage],
  'capture.scan': [...presenter, ...stage],
  'capture.clear': [...presenter, ...stage],
  'stage.swap': stage,
  'stage.end': stage,
  'stage.notes': from(['speaker'], 'presenter'),
  'editor.bundled': admin,
  'editor.edits': admin,
  'editor.change': admin,
  'editor.undo': admin,
  'editor.redo': admin,
  'editor.uploadPdf': admin,
  'packs.save': admin,
  'packs.onDrives': admin,
  'packs.choose': admin,
  'packs.preview': admin,
  'packs.apply': admin,
  'packs.latest': admin,
  'packs.undo': admin,
  'settings.set': admin,
  'pin.setPresenter': admin,
  'staff.access': staff,
  'pin.status': [...visitor, ...staff],
  'pin.create': [...visitor, ...staff],
  'pin.unlock': [...visitor, ...staff],
  'pin.lock': [...visitor, ...staff],
  'staff.open': visitor,
  'staff.close': staff,
  'kiosk.status': staff,
  'kiosk.reset': visitor,
  'kiosk.switch': admin,
  'kiosk.quit': admin,
  'visits.count': visitor,
  'visits.list': admin,
};
