const marks = {
  Backquote: '`~',
  Minus: '-_',
  Equal: '=+',
  BracketLeft: '[{',
  BracketRight: ']}',
  Backslash: '\\|',
  Semicolon: ';:',
  Quote: `'"`,
  Comma: ',<',
  Period: '.>',
  Slash: '/?',
  Space: '  ',
};

/** What each key of a US keyboard types, without Shift and with it, by its `code`. */
export const usLayout: ReadonlyMap<string, string> = new Map([
  ...Object.entries(marks),
  ...Array.from(')!@#$%^&*(', (mark, digit) => [`Digit${digit}`, `${digit}${mark}`] as const),
  ...Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ', (big) => [`Key${big}`, big.toLowerCase() + big] as const),
]);
