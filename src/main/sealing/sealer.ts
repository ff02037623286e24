import { formatSealFile, parseSealFile, type SealFile } from '../keys/seal-file';
import { formatPage, parsePage } from '../leads/journal';
import type { Place } from '../leads/scrubber';
import { asItWas, formatSegment, parseSegment, versionsIn, type Segment } from '../leads/segment-format';
import { isUnopened, stored, type Version } from '../leads/version';
import type { Files } from '../storage/archive';
import type { Codec } from '../storage/codec';
import { storedNames } from '../storage/data-folder';
import { endOf, isSealed } from '../storage/sealed-record';
import { sealRemains } from '../storage/sealed-remains';
import { decodeText, parseJson } from '../storage/stored-text';
import { sealedToursFile } from '../tours/tours-file';

/** Why a file, or a part of it, had to stay as it was. */
export type Left = 'newer-format' | 'other-key';

interface Outcome {
  /** The file's new text, if it needs one. */
  text?: string;
  left?: Left;
}

/** Brings files under the codec's present key, whether they are plain or sealed to a former one. Repeating it changes nothing. */
export class Sealer {
  hasSealedLeads = false;

  readonly #to: string;

  constructor(
    private readonly codec: Codec,
    readonly seal: SealFile & { recipient: string },
  ) {
    this.#to = endOf(seal.recipient);
  }

  /** After `codec.learnKeysIn(bytes)`. */
  sealFile(place: Exclude<Place, 'tours'>, bytes: Uint8Array): Outcome {
    if (place === 'leads') return this.#sealSegment(bytes);
    return place === 'journal' ? this.#sealPage(bytes) : this.#sealDamaged(bytes);
  }

  async sealBackup(files: Files): Promise<{ isChanged: boolean; left?: Left }> {
    const before = new Map(files);
    let left: Left | undefined;
    for (const [path, bytes] of before) {
      const place = (['leads', 'journal'] as const).find((each) => path.startsWith(`${storedNames[each]}/`));
      const outcome = place ? this.sealFile(place, bytes) : {};
      const tours = path === storedNames.tours ? await sealedToursFile(bytes, this.codec) : undefined;
      const sealed = outcome.text ?? tours;
      if (sealed !== undefined) files.set(path, Buffer.from(sealed));
      left ??= outcome.left;
    }

    // With it, the passphrase opens the backup on any computer.
    const { key, formerKeys, recipient } = this.seal;
    const held = files.get(storedNames.seal);
    const theirs = held && parseSealFile(held).key;
    // An earlier passphrase that stayed in a backup would go on opening every lead, the later ones too.
    const isOutdated =
      theirs?.recipient === recipient ? theirs.lockedAt < (key?.lockedAt ?? '') : left !== 'other-key';
    if (key && (!theirs || isOutdated))
      files.set(storedNames.seal, Buffer.from(formatSealFile({ key, formerKeys })));
    return { isChanged: [...files].some(([path, bytes]) => bytes !== before.get(path)), left };
  }

  /** Each backup round asks this of every segment, so it parses nothing. */
  #looksSealed(bytes: Uint8Array): boolean {
    const [first, ...lines] = Buffer.from(bytes).toString('latin1').split('\n');
    const mark = `,"sealed":{"to":"${this.#to}"`;
    return (
      first === '{"formatVersion":4,"leads":[' &&
      lines.every((line) => (line.includes(mark) && !line.includes('"email":')) || /^(\]\})?$/.test(line))
    );
  }

  #sealSegment(bytes: Uint8Array): Outcome {
    if (this.#looksSealed(bytes)) return {};
    const segment = parseSegment(bytes, this.codec);
    if (segment.trouble === 'newer') return { left: 'newer-format' };
    if (segment.trouble) return this.#sealDamagedSegment(bytes, segment);

    const versions = versionsIn(segment).map((version) => this.#unlessUnderPresentKey(segment, version));
    const left = segment.unopened?.some(({ sealed }) => sealed.to !== this.#to) ? 'other-key' : undefined;
    if (versions.every(isUnopened)) return { left };
    this.hasSealedLeads = true;
    return { text: formatSegment(versions, this.codec), left };
  }

  /** A version that is under the present key keeps its stored form, and any other comes back to be sealed. */
  #unlessUnderPresentKey(segment: Segment, version: Version): Version {
    const form = asItWas(segment, version);
    return isUnopened(form) && form.sealed.to === this.#to ? form : version;
  }

  /** It stays damaged, so that a repair still prefers a sound copy, and still gives each lead that it gave before. */
  #sealDamagedSegment(bytes: Uint8Array, segment: Segment): Outcome {
    const { text, left } = this.#sealDamaged(bytes);
    if (text === undefined) return { left };
    const salvaged = versionsIn(segment)
      .map((version) => stored(this.#unlessUnderPresentKey(segment, version), this.codec))
      .map((record) => JSON.stringify(record))
      .filter((line) => !text.includes(line));
    return { text: ['{"formatVersion":4,"leads":[', ...salvaged, text].join('\n'), left };
  }

  #sealPage(bytes: Uint8Array): Outcome {
    const page = parsePage(bytes, this.codec);
    if (page === 'newer') return { left: 'newer-format' };
    if (page === 'damaged') return this.#sealDamaged(bytes);
    const { entry } = parseJson(decodeText(bytes).text) as { entry: unknown };
    if (isSealed(entry) && entry.sealed.to === this.#to) return {};
    if (page.entry.file !== undefined) return { text: formatPage(page, this.codec) };
    return isSealed(entry) ? { left: 'other-key' } : {};
  }

  #sealDamaged(bytes: Uint8Array): Outcome {
    const { text, isLeft } = sealRemains(bytes, this.codec);
    return { text, left: isLeft ? 'other-key' : undefined };
  }
}

/** For a restore, whose codec may hold the backup's private key beside the folder's. */
export async function sealFiles(files: Files, codec: Codec): Promise<void> {
  if (!codec.keys) return;
  for (const bytes of files.values()) await codec.learnKeysIn(bytes);
  await new Sealer(codec, { recipient: codec.keys.recipient }).sealBackup(files);
}
