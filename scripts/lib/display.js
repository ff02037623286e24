/** @import { Command } from './shell.js' */

/**
 * On Linux, a screen of its own with a window manager, so that nothing lands on the developer's desktop.
 * @param {Command} command
 * @returns {Command}
 */
export function onVirtualDisplay(command) {
  if (process.platform !== 'linux') return command;
  const session = 'unset WAYLAND_DISPLAY; export XDG_SESSION_TYPE=x11; openbox >/dev/null 2>&1 & exec "$@"';
  return ['xvfb-run', '-a', '-s', '-screen 0 1920x1920x24 -noreset', 'sh', '-c', session, 'sh', ...command];
}
