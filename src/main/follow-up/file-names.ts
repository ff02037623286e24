// Names that people typed, as names of files that any system and any stick can hold.

import { folded } from '@shared/clean-text';
import { shortened } from '../spreadsheets/cells';

/** In UTF-16 units. It keeps a name within 255 bytes, and leaves room in the 260 characters of a path on Windows. */
const longestName = 60;

/** A FAT32 folder has 65,536 slots, of which such a name takes seven. */
const filesPerFolder = 5000;

/** With `~`, a name could be the short alias that Windows has given to another. */
const forbidden = /[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Noncharacter_Code_Point}\s<>:"/\\|?*~]+/gu;
const device = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)/i;

function safe(words: string): string {
  const name = shortened(words.replace(forbidden, ' ').replace(/^[. ]+/, ''), longestName);
  return (device.test(name) ? `_${name}` : name).replace(/[. ]+$/, '') || 'No name';
}

/** Gives out the names in one folder. No two are the same to a system that is blind to case or accents. */
export class FileNames {
  /** With how often each was wanted, so that a thousand namesakes do not each count up from one. */
  readonly #taken = new Map<string, number>();

  take(words: string, extension = ''): string {
    const keyOf = (stem: string) => folded((stem + extension).toUpperCase());
    const wanted = safe(words);
    let copy = this.#taken.get(keyOf(wanted)) ?? 0;
    let stem = wanted;
    while (this.#taken.has(keyOf(stem))) stem = `${wanted} (${++copy})`;
    this.#taken.set(keyOf(stem), 1).set(keyOf(wanted), copy || 1);
    return stem + extension;
  }
}

/** A folder of files, which goes on in "part 2" when it is full. */
export class Subfolder {
  readonly #files = new FileNames();
  #name: string;
  #count = 0;

  /** It takes its own name from `siblings`. */
  constructor(
    private readonly siblings: FileNames,
    private readonly words: string,
  ) {
    this.#name = siblings.take(words);
  }

  place(words: string, extension: string): [folder: string, file: string] {
    const part = this.#count++ / filesPerFolder + 1;
    if (part > 1 && Number.isInteger(part)) this.#name = this.siblings.take(`${this.words}, part ${part}`);
    return [this.#name, this.#files.take(words, extension)];
  }
}
