// Finds whatever in a text could be a claim: a figure, a price, a certification, a place or a promise of cover.

/** In words. "One" is left out, since it is mostly a pronoun, as are "neuf" and the Arabic dual. */
const numbers = [
  'two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty',
  'dozens?|hundreds?|thousands?|millions?|billions?|decades?|half|twice|double[sd]?|triple[sd]?|per ?cent',
  'deux|trois|quatre|cinq|sept|huit|dix|onze|douze|treize|quatorze|quinze|seize|vingt|trente|\\w+ante(?<=quarante|cinquante|soixante)',
  'cents?|mille|milliers|milliards?|\\w+aines?(?<=(?:diz|douz|vingt|trent|cent)aines?)|décennies?|moitié',
  '[وبل]?(?:ال)?(?:(?:ثلاث|أربع|خمس|ست|سبع|ثمان|تسع|عشر)(?:ة|ي|ية|ون|ين|ات)?|اثن\\p{L}+|م[ائ]+ة|مئات|ألف|آلاف|مليون|ملايين|نصف)',
];

const prices =
  'dollars?|euros?|dinars?|free|gratuite?s?|discounts?|remises?|دولار\\p{L}*|دينار\\p{L}*|مجاني\\p{L}*';

const standing = [
  'certifi(?:ed|cations?|ée?s?)|accr[eé]dit\\p{L}+|agréée?s?|awards?|primée?s?|qualified|qualifiée?s?|guarantee[sd]?',
  '[و]?(?:ال)?(?:معتمد|مؤهل|اعتماد(?= وفق)|جائزة|جوائز)\\p{L}*',
];

const cover =
  'round.the.clock|around the clock|day and night|any hour|jour et nuit|toute heure|مدار الساعة|أي ساعة';

const places = 'tunis\\p{L}*|\\p{L}*تونس\\p{L}*';

const words = new RegExp(
  `(?<![\\p{L}\\p{M}])(${[...numbers, prices, ...standing, cover, places].join('|')})(?!\\p{L})`,
  'giu',
);

/** With the letters that it is written onto, as in 5G, and with its sign. */
const figure = /[$€£]?[A-Z]*\d+(?:[.,/:-]\d+|[\u00a0\u202f]\d{3})*[A-Z]*(?:\s?[%$€£]|\+)?/g;

/** Any may be the name of a certification that nobody has heard of yet. */
const acronym = /(?<![\p{Script=Latin}\d])[A-Z]{3,}(?=s?(?![\p{Script=Latin}\d]))/gu;

export function statementsIn(text: string): string[] {
  const found = [
    ...(text.match(figure) ?? []),
    ...(text.match(acronym) ?? []),
    ...(text.match(words) ?? []).map((word) => word.toLowerCase()),
  ];
  return [...new Set(found.map((each) => each.replace(/\s/g, ' ')))];
}
