type LegacyEncoding = 'windows-1252' | 'windows-1256';

/** Unless it streams, Node 20 reads Windows-1252 as Latin-1, which has no € or ’. */
const decoded = (bytes: Uint8Array, encoding: LegacyEncoding) =>
  new TextDecoder(encoding).decode(bytes, { stream: true });

/** No Western language spells a word in accented letters alone. That is how another script looks in Windows-1252. */
const foreignWord = /(?<![A-Za-zÀ-ÿ])[À-ÿ]{3,100}(?![A-Za-zÀ-ÿ])/g;

const wordsJudged = 200;

/** Text that is not Unicode, as Western or Arabic Windows saves it. `encoding` is absent for any other script. */
export function decodeLegacy(bytes: Uint8Array): { text: string; encoding?: LegacyEncoding } {
  const western = decoded(bytes, 'windows-1252');
  const words: string[] = [];
  for (const { index, 0: word } of western.matchAll(foreignWord)) {
    // "ççç" is a stuck key, not a word.
    if (new Set(word).size < 3) continue;
    if (words.push(decoded(bytes.subarray(index, index + word.length), 'windows-1256')) === wordsJudged)
      break;
  }
  if (words.length === 0) return { text: western, encoding: 'windows-1252' };

  const arabic = words.filter((word) => /^\p{Script_Extensions=Arabic}+$/u.test(word));
  return arabic.length > words.length * 0.9
    ? { text: decoded(bytes, 'windows-1256'), encoding: 'windows-1256' }
    : { text: western };
}
