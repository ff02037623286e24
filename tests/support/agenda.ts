import type { Talk } from '@shared/content/agenda';
import type { Overlay } from '@shared/content/overlay';

/** Two days with sample speakers, entered out of order. */
export const talks: Talk[] = [
  { id: 'backups', title: 'Backups that restore', day: '2027-03-10', start: '09:30', length: 45 },
  {
    id: 'passkeys',
    title: 'Passkeys in practice',
    day: '2027-03-09',
    start: '14:00',
    length: 30,
    speaker: 'Karim Sample',
  },
  {
    id: 'first-hour',
    title: 'Ransomware: the first hour',
    day: '2027-03-09',
    start: '10:00',
    length: 40,
    speaker: 'Amel Sample',
    place: 'Stand B12',
    text: 'Who to call.\nWhat to unplug.',
  },
];

const asEdits = (values: object) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }]));

/** The block `agenda`, at the foot of a page. */
export function agendaEdits(listed = talks, page = 'about-us'): Overlay {
  return {
    agenda: asEdits({ addedTo: { parent: page, slot: 'blocks', kind: 'agenda' }, title: 'Our talks' }),
    ...Object.fromEntries(
      listed.map(({ id, ...values }) => [
        id,
        asEdits({ addedTo: { parent: 'agenda', slot: 'talks' }, ...values }),
      ]),
    ),
  };
}

export const talksSlideEdits: Overlay = {
  'talks-slide': asEdits({
    addedTo: { parent: 'navigation', slot: 'attract' },
    label: 'Talks on this stand',
    to: '/about-us',
    section: 'agenda',
  }),
};
