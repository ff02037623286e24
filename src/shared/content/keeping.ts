// What visitors are told about where their details go. It follows how the unit keeps them.

import type { Language } from '../language';

/** A unit in a fleet is always sealed. */
export type Keeping = 'plain' | 'sealed' | 'fleet';

type Rewording = Record<Language, [bundled: string, instead: string]>;

const whenSealed: Rewording[] = [
  {
    en: [
      'This software does not encrypt them, and keeps your details out of its logs.',
      'This software encrypts your details under a passphrase that our staff hold, and keeps them out of its logs.',
    ],
    fr: [
      'Ce logiciel ne les chiffre pas, et n’inscrit pas vos coordonnées dans ses journaux. Ils sont conservés',
      'Ce logiciel chiffre vos coordonnées sous une phrase secrète que détient notre équipe, et ne les inscrit pas dans ses journaux. Elles sont conservées',
    ],
    ar: [
      'هذا البرنامج لا يشفّرها، ولا يدوّن بياناتك في سجلاته.',
      'يشفّر هذا البرنامج بياناتك بعبارة مرور يحتفظ بها فريقنا، ولا يدوّنها في سجلاته.',
    ],
  },
];

const whenInFleet: Rewording[] = [
  {
    en: [
      'keeps your details on this device and uses them',
      'keeps your details, encrypted, on its devices and its server, and uses them',
    ],
    fr: [
      'conserve vos coordonnées sur cet appareil pour',
      'conserve vos coordonnées, chiffrées, sur ses appareils et son serveur pour',
    ],
    ar: ['ببياناتك على هذا الجهاز، ونستخدمها', 'ببياناتك مشفّرة على أجهزتنا وخادمنا، ونستخدمها'],
  },
  {
    en: [
      'This screen works offline. It sends nothing over a network, sets no cookies, and uses no microphone.',
      'This screen sends your details, encrypted, to our other devices, through a server that cannot read them. It sets no cookies, and uses no microphone.',
    ],
    fr: [
      'Cet écran fonctionne hors ligne. Il n’envoie rien sur un réseau, ne dépose aucun cookie',
      'Cet écran envoie vos coordonnées, chiffrées, à nos autres appareils, par un serveur qui ne peut pas les lire. Il ne dépose aucun cookie',
    ],
    ar: [
      'تعمل هذه الشاشة دون اتصال. لا ترسل شيئًا عبر أي شبكة، ولا تضع',
      'ترسل هذه الشاشة بياناتك مشفّرة إلى أجهزتنا الأخرى، عبر خادم لا يستطيع قراءتها. وهي لا تضع',
    ],
  },
  {
    en: [
      'Your details are stored in files on this device.',
      'Your details are stored in files on this device, on our other devices, and on the server that links them.',
    ],
    fr: [
      'Vos coordonnées sont stockées dans des fichiers sur cet appareil.',
      'Vos coordonnées sont stockées dans des fichiers sur cet appareil, sur nos autres appareils et sur le serveur qui les relie.',
    ],
    ar: [
      'تُحفظ بياناتك في ملفات على هذا الجهاز.',
      'تُحفظ بياناتك في ملفات على هذا الجهاز، وعلى أجهزتنا الأخرى، وعلى الخادم الذي يربط بينها.',
    ],
  },
  {
    en: ['This screen is offline and has alerted nobody.', 'This screen has alerted nobody.'],
    fr: ['Cet écran est hors ligne et n’a alerté personne.', 'Cet écran n’a alerté personne.'],
    ar: ['هذه الشاشة غير متصلة بالشبكة ولم تنبّه أحدًا.', 'لم تنبّه هذه الشاشة أحدًا.'],
  },
];

export const rewordings: Record<Keeping, Rewording[]> = {
  plain: [],
  sealed: whenSealed,
  fleet: [...whenSealed, ...whenInFleet],
};

/** The parts that hold those words, and so must be read again if the admin has rewritten them. */
export const keepingParts = ['lead-form', 'privacy-policy.hero', 'privacy-policy.security'];

/** It goes by the words, not by their place, so they also change inside a text that the admin has added to. */
export function asKept<Content>(content: Content, keeping: Keeping): Content {
  if (keeping === 'plain') return content;
  const pairs = rewordings[keeping].flatMap((rewording) => Object.values(rewording));
  const json = pairs.reduce(
    (text, [bundled, instead]) => text.replaceAll(bundled, instead),
    JSON.stringify(content),
  );
  return JSON.parse(json) as Content;
}
