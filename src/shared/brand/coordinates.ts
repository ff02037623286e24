const degrees = String.raw`([+-]?\d+(?:[.,]\d+)?)\s*°?`;

// A bare comma parts two numbers only after a decimal point: "36,8" is one number to a French reader.
const between = String.raw`(?:\s*;\s*|,?\s+|(?<=\.\d+|[°NS]),)`;
const pair = new RegExp(`^${degrees}\\s*([NS])?${between}${degrees}\\s*([EW])?$`);

/** A pair as maps copy it: `36.8, 10.2` or `33.9° S, 18.4° E`. */
export function readCoordinates(text: string): { latitude: number; longitude: number } | undefined {
  const [, first, northSouth, second, eastWest] = pair.exec(text.trim().replaceAll('−', '-')) ?? [];
  if (first === undefined || second === undefined) return undefined;
  return {
    latitude: Number(first.replace(',', '.')) * (northSouth === 'S' ? -1 : 1),
    longitude: Number(second.replace(',', '.')) * (eastWest === 'W' ? -1 : 1),
  };
}
