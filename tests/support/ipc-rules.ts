const visitor = ['visitor:anyone', 'visitor:editor', 'visitor:admin'];
const staff = ['staff:anyone', 'staff:editor', 'staff:admin'];
const editor = ['visitor:editor', 'visitor:admin'];
const admin = ['staff:admin'];

/** Written out apart from the IPC table, so that loosening a rule takes two edits. */
export const allowedCallers: Record<string, string[]> = {
  'site.get': visitor,
  'site.openSocial': visitor,
  'content.edit': editor,
  'content.revert': editor,
  'content.upload': editor,
  'resources.read': visitor,
  'resources.save': visitor,
  'leads.submit': visitor,
  'leads.list': admin,
  'leads.export': admin,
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
