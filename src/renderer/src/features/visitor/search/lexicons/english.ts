import { stemmer } from '@orama/stemmers/english';
import type { Lexicon } from './lexicon';

/** American forms, and the British ones that the pages use. */
const spellings: [RegExp, string][] = [
  [/(?<=..[iy])z(?=e|ing|ation)/, 's'],
  [/^center/, 'centre'],
  [/(?<=^(?:defen|licen|offen))s(?=es?$)/, 'c'],
  [/(?<=^(?:behavi|neighb|col|lab))or(?=s?$|al$)/, 'our'],
  [/^program(?=s?$)/, 'programme'],
];

const inBritish = (word: string): string =>
  spellings.reduce((text, [american, british]) => text.replace(american, british), word);

/** What "price", "prices" and "pricing" share. Short words stay whole, since many are acronyms. */
function termOf(word: string): string {
  return inBritish(word)
    .replace(/(?<=..)ies$/, 'y')
    .replace(/(?<=..[^su])(?<!^new)s$/, '')
    .replace(/(?<=....)(?:ing|ed|e)$/, '')
    .replace(/(?<=...([gnpt]))\1$/, '');
}

export const english: Lexicon = {
  termsAmong: () => termOf,
  stem(word, term) {
    // Porter's shortest stems join strangers, such as "news" and "new". So does its -er: "customer" and "customs".
    const stem = stemmer(inBritish(word));
    return stem.length > 5 && !term.endsWith('er') ? stem : term;
  },
  stopWords: `a an and any are at be by can could do does for from have how i in is it me my need of on or our please s
    tell the there to want we what when where which who with would you your`,
  synonyms: {
    '2fa': 'mfa',
    breach: 'incident',
    customer: 'client',
    cyberattack: 'attack',
    grc: 'governance',
    hack: 'attack',
    hacker: 'attacker',
    hospital: 'healthcare',
    partner: 'vendor',
    'pen pentest': 'penetration',
    telco: 'telecom',
    virus: 'malware',
  },
  kinds: {
    agenda: 'agenda talks programme schedule',
    contact: 'phone telephone number address map directions',
    downloads: 'pdf download brochure whitepaper',
    emergency: 'emergency hotline urgent hacked',
    faq: 'faq',
    pricing: 'price cost much fee',
    testimonials: 'testimonials references',
  },
  pages: { '/careers': 'job hiring internship vacancy cv' },
};
