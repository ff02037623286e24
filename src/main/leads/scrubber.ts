import { folded } from '@shared/clean-text';
import type { AuditEntry } from '@shared/desk/audit';
import { blanked, type Lead } from '@shared/leads/lead';
import type { Mentions } from '@shared/leads/mentions';
import type { Files } from '../storage/archive';
import { plainCodec, type Codec } from '../storage/codec';
import { storedNames } from '../storage/data-folder';
import { isSealed, isWhole } from '../storage/sealed-record';
import { hidesBrokenSeal, leadStart, mayHoldSeals, textOf } from '../storage/sealed-remains';
import { decodeText, parseJson } from '../storage/stored-text';
import { toursWithoutErased } from '../tours/erased-tours';
import { toursFile } from '../tours/tours-file';
import { DamagedSeals } from './damaged-seals';
import { withoutChecksums } from './export-marks';
import { formatPage, parsePage } from './journal';
import type { UndoneVersions } from './list-history';
import {
  asItWas,
  formatSegment,
  inPlaceOf,
  isLead,
  parseSegment,
  recordsIn,
  versionsIn,
} from './segment-format';
import { isUnopened } from './version';

/** What an erasure is after. The journal gives all but `leads`, whose names are known to the first attempt only. */
export interface Target {
  ids: Pick<ReadonlySet<string>, 'has' | 'keys' | 'size'>;
  mentions: Mentions;
  leads?: Lead[];
  undone?: UndoneVersions;
}

export type Place = 'setAside' | 'journal' | 'leads' | 'tours';

const idsIn = (json: string) =>
  Array.from(json.matchAll(/"(?:id|leadId)"\s*:\s*("[^"\\\n]*(?:\\.[^"\\\n]*)*")/g), ([, id = '']) =>
    String(parseJson(id)),
  );

/** An escaped line break ends in a letter, which would hide an address that follows it. */
const withoutEscapes = (json: string) => json.replace(/\\[nrt]/g, ' ');

const wordsIn = (text: string) => folded(text).split(/[^\p{L}]+/u);

/** As it stands after the opening quote in JSON, up to the next. */
const asStored = (name: string) => JSON.stringify(name).split('"')[1] ?? '';

/** Takes what an erasure is after out of files. A file costs the same however many leads are erased. */
export class Scrubber {
  readonly #nameWords = new Set<string>();
  readonly #firstNamesByLast = new Map<string, Set<string>>();
  readonly #pictures = new Set<string>();
  readonly #damagedSeals: DamagedSeals;

  constructor(
    private readonly codec: Codec,
    private readonly target: Target,
  ) {
    this.#damagedSeals = new DamagedSeals(target.ids);
    for (const { firstName, lastName, cardPicture } of target.leads ?? []) {
      if (cardPicture) this.#pictures.add(cardPicture);
      if (firstName + lastName === '') continue;
      for (const word of wordsIn(`${firstName} ${lastName}`)) if (word.length > 1) this.#nameWords.add(word);
      const firstNames = this.#firstNamesByLast.get(asStored(lastName)) ?? new Set();
      this.#firstNamesByLast.set(asStored(lastName), firstNames.add(asStored(firstName)));
    }
  }

  /** A file's new text, or nothing if it holds no trace. */
  scrub(place: Place, bytes: Uint8Array, file = ''): string | undefined {
    if (place === 'journal') return this.#scrubPage(bytes);
    if (place === 'tours') return this.#scrubTours(bytes);
    return place === 'leads' ? this.#scrubSegment(bytes, file) : this.#scrubDamaged(bytes);
  }

  /** Whether it changed any file. */
  scrubBackup(files: Files): boolean {
    let isChanged = false;
    for (const [path, bytes] of files) {
      const [top] = path.split('/');
      const place = (['leads', 'journal', 'tours'] as const).find((each) => storedNames[each] === top);
      const clean = place && this.scrub(place, bytes, path);
      if (clean === undefined) continue;
      files.set(path, Buffer.from(clean));
      isChanged = true;
    }
    return isChanged;
  }

  #scrubSegment(bytes: Uint8Array, file: string): string | undefined {
    const { ids, mentions } = this.target;
    const undone = this.target.undone?.idsIn(file);
    const { text } = decodeText(bytes);
    // Parsing is slow, and most segments hold no trace. Only a search for a person has to open sealed ones.
    const hasSeals = mayHoldSeals(text);
    const mayHoldTrace =
      (hasSeals && this.target.leads !== undefined) ||
      undone !== undefined ||
      mentions.areKnownIn('damaged') ||
      idsIn(text).some((id) => mentions.areKnownIn(id)) ||
      this.#isIn(text) ||
      (hasSeals && parseSegment(bytes, plainCodec).trouble === 'damaged');
    if (!mayHoldTrace) return undefined;
    const segment = parseSegment(bytes, this.codec);
    if (segment.trouble) return segment.trouble === 'damaged' ? this.#scrubDamaged(bytes) : undefined;

    const versions = versionsIn(segment);
    const clean = versions
      .filter(({ id }) => !ids.has(id) && !undone?.has(id))
      .map((each) => {
        if (isUnopened(each)) return each;
        const blank = mentions.blankLead(each);
        return blank === each ? each : inPlaceOf(segment, each, blank, this.codec);
      });
    if (versions.every((each, index) => each === clean[index])) return undefined;
    return formatSegment(
      clean.map((each) => asItWas(segment, each)),
      this.codec,
    );
  }

  /** It cannot be parsed, so each stretch from one lead's start to the next goes if it holds a trace. */
  #scrubDamaged(bytes: Uint8Array): string | undefined {
    const { ids, mentions } = this.target;
    const { text } = decodeText(bytes);
    const records = new Map(recordsIn(text).map((each) => [each.index, each]));
    const isWholeSeal = (record: unknown) => isSealed(record) && isWhole(record);
    // What follows a sealed record is kept apart from it, since it may be the rest of one whose start is gone.
    const bounds = [...records.values()].flatMap(({ index, end, record }) => {
      if (isSealed(record)) return [index, end];
      return isLead(record) ? [index] : [];
    });
    const found = [...text.matchAll(leadStart)].map(({ index }) => index);
    const starts = [...new Set([0, ...found, ...bounds])].sort((a, b) => a - b);
    const mayHideThem = this.#isAfterAnyone && mayHoldSeals(text);
    const clean = starts.map((start, place) => {
      const stored = text.slice(start, starts[place + 1]);
      // A sealed record that is no lead has no id first, and fills its line.
      const record = records.get(start)?.record ?? parseJson(stored.split('\n', 1).join());
      const opened = this.codec.decode(record);
      const json =
        stored.replaceAll('\0', '') + (isLead(opened) || isWholeSeal(record) ? textOf(opened) : '');
      // By position, because the file takes another name when it is set aside.
      const position = `${start} to ${start + stored.length} of ${text.length}`;
      const isTheirs = idsIn(json).some((id) => ids.has(id));
      if (isTheirs || mentions.remember('damaged', position, this.#isIn(json))) return '';
      if (mayHideThem && hidesBrokenSeal(record)) return '';
      return mayHideThem && !isWholeSeal(record) ? this.#damagedSeals.blank(stored, record) : stored;
    });
    return clean.join('') === text ? undefined : clean.join('');
  }

  /** The undoing of a list is not. */
  get #isAfterAnyone(): boolean {
    return this.target.ids.size > 0 || this.target.leads !== undefined;
  }

  #scrubPage(bytes: Uint8Array): string | undefined {
    const page = parsePage(bytes, this.codec);
    if (typeof page !== 'object') return undefined;
    const unnamed = this.#isNamedIn(page.entry) ? { ...page, entry: { ...page.entry, file: blanked } } : page;
    const clean = withoutChecksums(unnamed, this.target.ids);
    return clean === page ? undefined : formatPage(clean, this.codec);
  }

  /** The journal names nobody, but a file that it names may. */
  #isNamedIn({ at, file }: AuditEntry): boolean {
    const { mentions } = this.target;
    if (!file || file === blanked) return false;
    const namesThem = mentions.areIn(file) || wordsIn(file).some((word) => this.#nameWords.has(word));
    return mentions.remember('journal', `${at} ${file.length}`, namesThem);
  }

  #scrubTours(bytes: Uint8Array): string | undefined {
    const stored = toursFile.loose().safeParse(parseJson(decodeText(bytes).text)).data;
    if (!stored) return this.#scrubDamaged(bytes);
    const clean = toursWithoutErased(stored, this.target.ids, this.target.mentions, this.codec);
    return clean === stored ? undefined : `${JSON.stringify({ ...stored, ...clean }, null, 2)}\n`;
  }

  #isIn(json: string): boolean {
    const { ids, mentions } = this.target;
    return (
      idsIn(json).some((id) => ids.has(id)) ||
      mentions.areIn(withoutEscapes(json)) ||
      this.#isNamed(json) ||
      this.#isPictured(json)
    );
  }

  /** A card to finish has no name or address by which to know it, once damage has taken its id. */
  #isPictured(json: string): boolean {
    return this.#pictures.size > 0 && json.split('"').some((text) => this.#pictures.has(text));
  }

  #isNamed(json: string): boolean {
    if (this.#firstNamesByLast.size === 0) return false;
    const texts = new Set(json.split('"'));
    return [...texts].some((text) => {
      const firstNames = this.#firstNamesByLast.get(text);
      return firstNames && [...texts].some((other) => firstNames.has(other));
    });
  }
}
