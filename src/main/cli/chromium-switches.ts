const families =
  /^--(no|disable|enable|force|use|ignore|allow|ozone|remote-debugging|inspect|log|gpu|proxy|trace|touch|gtk|wayland)(-|=|$)/;

const others = new Set([
  'autoplay-policy',
  'class',
  'disk-cache-dir',
  'disk-cache-size',
  'display',
  'headless',
  'high-dpi-support',
  'host-resolver-rules',
  'in-process-gpu',
  'incognito',
  'js-flags',
  'lang',
  'mute-audio',
  'noerrdialogs',
  'overscroll-history-navigation',
  'password-store',
  'pull-to-refresh',
  'single-process',
  'start-fullscreen',
  'start-maximized',
  'user-data-dir',
  'v',
  'vmodule',
  'window-position',
  'window-size',
]);

/** Chromium has no list of its switches. These cover the usual ones, and still let a typo be reported. */
export function isChromiumSwitch(word: string): boolean {
  return families.test(word) || others.has(/^--([^=]+)/.exec(word)?.[1] ?? '') || word.startsWith('-psn_');
}
