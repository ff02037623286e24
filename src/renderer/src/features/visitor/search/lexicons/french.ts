import { stemmer } from '@orama/stemmers/french';
import type { Lexicon } from './lexicon';

const singular = (word: string): string =>
  word.replace(/(?<=..[^e])aux$/, 'al').replace(/(?<=..[^s])s$|(?<=.[aeo]u)x$/, '');

/** What "managé", "managée" and "managés" share, with or without their accents. */
const termOf = (word: string): string =>
  singular(word)
    .replace(/(?<=....)e{1,2}$/, '')
    .replace(/(?<=...([lnt]))\1$/, '');

export const french: Lexicon = {
  termsAmong: (siteWords) => (word) => {
    // An apostrophe is slow to reach on a touchscreen, so "dintrusion" is "d'intrusion".
    const elided = word.replace(/^(?:[djl]|qu)(?=[aeiouh]...)/, '');
    return termOf(!siteWords.has(word) && siteWords.has(elided) ? elided : word);
  },
  stem(word, term) {
    // Snowball's shortest stems join strangers: "données" and "don", "devis" and "dev".
    const stem = stemmer(singular(word).replace(/ee$/, 'e'));
    return stem.length > 4 ? stem : term;
  },
  stopWords: `à au aux avec avez avons besoin c ça ce ces cet cette cherche chez comment d dans de des du en est et été êtes
    faire faites il j j’ai je l la le les m ma mes moi mon n ne nos notre nous ou par peut pour pouvez proposez qu que
    quel quelle quelles quels qui quoi sa se ses si sommes sont suis sur t un une veux vos votre voudrais vous y`,
  synonyms: {
    'prix tarif coût devis': 'prix tarif coût',
    'piratage piraté pirater hacké cyberattaque': 'attaque compromission',
    'pirate hacker hackeur': 'attaquant',
    'pentest pénétration': 'intrusion',
    'ransomware rançon cryptolocker': 'rançongiciel',
    'virus malware': 'malveillant',
    phishing: 'hameçonnage',
    faille: 'vulnérabilité',
    'cryptage crypter': 'chiffrement',
    backup: 'sauvegarde',
    nuage: 'cloud',
    'surveillance monitoring': 'supervision',
    'infogérance infogéré': 'managé',
    'fournisseur éditeur': 'partenaire',
    banque: 'bancaire financier',
    'hôpital clinique': 'santé',
    'télécom télécommunication téléphonie': 'télécom télécommunication',
    'consulting consultant': 'conseil',
    norme: 'référentiel conformité',
    'forensique forensic': 'investigation',
    pra: 'reprise',
    pca: 'continuité',
    '2fa': 'mfa',
  },
  kinds: {
    agenda: 'agenda programme conférences présentations',
    contact: 'téléphone numéro adresse itinéraire joindre appeler où êtes-vous',
    downloads: 'pdf télécharger brochure plaquette documentation',
    emergency: 'urgence urgent hotline piraté piratage',
    faq: 'faq',
    pricing: 'prix tarif tarification coût combien devis abonnement',
    testimonials: 'témoignages avis',
  },
  pages: {
    '/about-us': 'qui êtes-vous',
    '/careers':
      'offre emploi stage stagiaire pfe alternance recrutement recrutez embauche candidature postuler cv',
    '/contact': 'contact rdv rendez-vous',
  },
};
