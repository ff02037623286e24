import { invoke } from '@/lib/bridge';

/** By the letter, or by the key's place when the layout has no Latin letters. */
function letterOf({ key, code }: KeyboardEvent): string {
  return (/^[a-z]$/i.test(key) ? key : code.replace('Key', '')).toLowerCase();
}

function onKey(event: KeyboardEvent): void {
  // Windows reports AltGr, which types accents, as Ctrl with Alt.
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
  const blocked = event.shiftKey ? ['i', 'j', 'c', 'a'] : ['u', 's', 'c'];
  if (event.key === 'F12' || (isShortcut && blocked.includes(letterOf(event)))) event.preventDefault();
  if (isShortcut && event.shiftKey && letterOf(event) === 'a') void invoke('staff.open');
}

/** No context menu, copying or developer shortcuts on the visitor's screen. Ctrl+Shift+A is for staff. */
export function protectPage(): void {
  for (const type of ['contextmenu', 'copy', 'cut', 'dragstart', 'drop']) {
    addEventListener(type, (event) => event.preventDefault(), true);
  }
  addEventListener('keydown', onKey, true);
}
