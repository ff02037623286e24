/** What one slide holds at full size. */
export interface Room {
  items: number;
  letters: number;
}

function deal<Item>(items: Item[], parts: number): Item[][] {
  const edge = (part: number) => Math.ceil((part * items.length) / parts);
  return Array.from({ length: parts }, (_, part) => items.slice(edge(part), edge(part + 1)));
}

/** The fewest runs that each fit the room, their counts at most one apart. An item too long for it stands alone. */
export function splitEvenly<Item>(items: Item[], room: Room, lettersOf: (item: Item) => number): Item[][] {
  const fits = (run: Item[]) =>
    run.length === 1 || run.reduce((sum, item) => sum + lettersOf(item), 0) <= room.letters;
  for (let parts = Math.ceil(items.length / room.items); parts < items.length; parts++) {
    const runs = deal(items, parts);
    if (runs.every(fits)) return runs;
  }
  return items.map((item) => [item]);
}

const sentenceEnd = /(?<=[.!?؟]\s)/;
const wordEnd = /(?<=\s)/;

/** A text's paragraphs. One longer than `letters` is cut between sentences, or failing that between words. */
export function paragraphsOf(text: string, letters: number): string[] {
  return text
    .split(/\n\s*\n/)
    .flatMap((paragraph) => {
      const pieces = paragraph
        .split(sentenceEnd)
        .flatMap((sentence) => (sentence.length > letters ? sentence.split(wordEnd) : sentence));
      return splitEvenly(pieces, { items: pieces.length, letters }, ({ length }) => length);
    })
    .map((pieces) => pieces.join('').trim())
    .filter(Boolean);
}
