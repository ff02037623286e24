// Apart from the table, which the visitor's first screen does not load.

import type { Language } from '../language';

export const sampleName = 'Borjline Security';

export const sampleAddresses: Record<Language, string> = {
  en: "1 Rue de l'Exemple, Les Berges du Lac, 1053 Tunis, Tunisia",
  fr: '1, rue de l’Exemple, Les Berges du Lac, 1053 Tunis, Tunisie',
  ar: '1 نهج المثال، ضفاف البحيرة، 1053 تونس',
};
