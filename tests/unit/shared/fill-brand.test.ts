import { expect, test } from 'vitest';
import { fillBrand } from '@shared/brand/fill-brand';
import { defaultSettings } from '@shared/settings/settings';

test.each([
  ['Écran', 'Le SOC de {brand}. Ce que {brand} fait.', 'Le SOC d’Écran. Ce qu’Écran fait.'],
  ['Zénith', 'Le SOC de {brand}.', 'Le SOC de Zénith.'],
  ['Acme', 'Ainsi procède {brand}, outside {brand}.', 'Ainsi procède Acme, outside Acme.'],
])('French elides only “de” and “que”, and only before a vowel: %s', (name, text, filled) => {
  const settings = { ...defaultSettings('Stand'), 'brand.name': name };
  expect(fillBrand(text, settings, 'fr')).toBe(filled);
  expect(fillBrand(text, settings)).toBe(filled);
});
