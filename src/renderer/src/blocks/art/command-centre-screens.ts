/** Where the five screens hang, in percent of the picture and in reading order. */
export const screenAreas: readonly { left: number; top: number; width: number; height: number }[] = [
  { left: 3, top: 5, width: 25, height: 30 },
  { left: 29.5, top: 5, width: 41, height: 62.5 },
  { left: 72, top: 5, width: 25, height: 30 },
  { left: 3, top: 37.5, width: 25, height: 30 },
  { left: 72, top: 37.5, width: 25, height: 30 },
];
