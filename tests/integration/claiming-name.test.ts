import { expect, test } from 'vitest';
import { samplesIn } from '@shared/brand/samples';
import { hiding, keeping } from '@shared/claims/answers';
import { claimsIn } from '@shared/claims/claims';
import { languages, translatedLanguages } from '@shared/language';
import { translatedTour } from '@shared/tours/tour-translation';
import { CheckContext } from '../../src/main/health/checks/context';
import { checkSamples } from '../../src/main/health/checks/samples';
import { claimingName, neutralName } from '../../src/main/tours/claiming-name';
import { servicesOn } from '../support/desk';
import { temporaryFolder } from '../support/folders';

async function kiosk() {
  const services = await servicesOn(temporaryFolder());
  const { content, tours, translations } = services;
  const shipped = translatedLanguages.map(translations);
  const standings = () => claimsIn(content.outline, languages, shipped);
  const cover = () => standings().find(({ claim }) => claim.kind === 'cover');
  return {
    ...services,
    shipped,
    standings,
    keepCover: () => content.change({ type: 'together', steps: [keeping(content.outline, cover())] }),
    nameIn: (language) => translatedTour(tours.get('overview'), translations(language)).name,
  };
}

test('the overview claims cover only for the sample provider, or for a firm that has kept the claim', async () => {
  const { settings, tours, keepCover, nameIn } = await kiosk();
  expect(languages.map(nameIn)).toContain('Une sécurité qui ne dort jamais');
  expect(nameIn('en')).toBe('Security that never clocks off');

  await settings.set('brand.name', 'Sample Acme');
  expect([nameIn('en'), nameIn('fr')]).toEqual([neutralName, 'La sécurité, de l’alerte à la reprise']);
  expect(tours.find(claimingName).id).toBe('overview');
  expect(tours.restorable).toEqual([]);

  await keepCover();
  expect(nameIn('en')).toBe(claimingName);
});

test('a stored tour reads back as it was stored, and its name holds up the all-clear', async () => {
  const { folder, settings, content, tours, shipped, standings } = await kiosk();
  const overview = tours.get('overview');
  const stops = [
    { ...overview.stops[0], notes: 'The first consultation is free, with an engineer in the room.' },
  ];
  await tours.save({ ...overview, stops });

  const brand = {
    name: 'Sample Acme',
    logo: '/uploads/acme.png',
    color: '#ff7a00',
    phone: '+216 00 111 111',
    hotline: '',
    email: 'hello@acme.example',
    address: '1 Sample Street',
    latitude: 34.7,
    longitude: 10.7,
  };
  for (const [key, value] of Object.entries(brand)) await settings.set(`brand.${key}`, value);
  const samples = () => samplesIn(content.outline, settings.values, shipped);
  for (const { id } of samples().filter(({ kind }) => kind === 'brand')) await settings.set(id, '');
  const invented = samples().map(({ id }) => id);
  await content.change(hiding(standings(), shipped, invented));
  const finding = () => checkSamples(new CheckContext(folder, { resources: 'resources' }));

  expect(tours.get('overview')).toEqual({ ...overview, stops });
  expect(await finding()).toMatchObject({ status: 'warning', summary: { code: 'tour-claims-cover' } });

  await tours.save({ ...overview, name: 'Who we are' });
  expect(await finding()).toMatchObject({ status: 'ok' });
});
