/** Control codes, zero-width spaces and direction marks. Joiners stay: Arabic script and emoji need them. */
const invisible = /(?![\t\n\r])[\p{Cc}\p{Bidi_Control}\u200b\u2060\ufeff]/gu;

/** Text as a person means it, without what keyboards and pasting slip in. */
export function cleanText(typed: string): string {
  return typed.toWellFormed().replace(invisible, '').replace(/\r\n?/g, '\n').normalize('NFC').trim();
}

export function cleanLine(typed: string): string {
  return cleanText(typed).replace(/\s+/g, ' ');
}

/** Arabic-Indic and Persian digits as 0–9. Both ranges start at a multiple of 16. */
export function westernDigits(typed: string): string {
  return typed.replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
}

const plainLetters: Record<string, string> = {
  œ: 'oe',
  æ: 'ae',
  ß: 'ss',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  '’': "'",
  ـ: '',
};

/** For comparing: without case, accents or Arabic vowel marks. */
export function folded(text: string): string {
  return westernDigits(text)
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[œæßøłđı’ـ]/g, (letter) => plainLetters[letter] ?? letter);
}

/** Folded, and with the Arabic letters that people type for one another made the same: ة and ه, ى and ي. */
export const looselyFolded = (text: string): string =>
  folded(text).replace(/ة/g, 'ه').replace(/[ىی]/g, 'ي').replace(/ٱ/g, 'ا').replace(/ک/g, 'ك');

/** Its words, folded, without what stands between them. */
export const wordsOf = (text: string): string[] => folded(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** A number as a phone dials it. */
export const dialled = (phone: string): string => phone.replace('(0)', '').replace(/[^+\d]/g, '');

/** People type a web address without its scheme. */
export const withScheme = (address: string): string =>
  address.replace(/^(?=[^\s/:@]+\.[^\s/@]*(\/|$))/, 'https://');
