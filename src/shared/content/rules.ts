import type { Slot } from './form';

export interface Freedom {
  canHide: boolean;
  canMove: boolean;
}

/** Each is a route, a layout or a column that other parts are made to fit. */
const closedSlots = ['pages', 'documents', 'blocks', 'columns', 'navigation', 'collections'];

/** Whether it takes parts of the admin's own. */
export const isOpenSlot = ({ name }: Slot): boolean => !closedSlots.includes(name);

/** What must stay for the site to work: a way home, a way to leave a lead, each page's heading, a table's grid. */
export function freedomOf({ kind, path }: Record<string, unknown>, parent?: { slot: Slot }): Freedom {
  if (!parent) return { canHide: false, canMove: false };
  const { name, isList, isOptional } = parent.slot;
  const isNeeded =
    path === '/' ||
    path === '/contact' ||
    kind === 'hero' ||
    kind === 'contact' ||
    name === 'cells' ||
    name === 'documents';
  return {
    canHide: !isNeeded && (isList || isOptional),
    canMove: isList && kind !== 'hero' && !['cells', 'columns', 'documents'].includes(name),
  };
}
