import { propertiesOf, type Property } from './vcard-lines';

/** What a card says, as written. What it does not say is empty. */
export interface Card {
  firstName: string;
  lastName: string;
  fullName: string;
  /** The preferred one comes first. */
  emails: string[];
  /** The preferred one comes first. Faxes are among the details. */
  phones: string[];
  company: string;
  jobTitle: string;
  notes: string;
  uid: string;
  details: { label: string; value: string }[];
  /** It has no END line, so its last value may be incomplete. */
  isCutOff: boolean;
}

const detailLabels = {
  ADR: 'Address',
  URL: 'Website',
  ROLE: 'Role',
  NICKNAME: 'Nickname',
  BDAY: 'Birthday',
  CATEGORIES: 'Categories',
  IMPP: 'Messaging',
  'X-SOCIALPROFILE': 'Social Profile',
};

const unescaped = (value: string) =>
  value.replace(/\\([\\;,:nN])/g, (_escape, sign: string) => (/n/i.test(sign) ? '\n' : sign)).trim();

const textOf = ({ value }: Property) => unescaped(value);

/** Split at each semicolon that is not escaped. */
const partsOf = (property?: Property) =>
  (property?.value ?? '').split(/;(?<=(?<!\\)(?:\\\\)*;)/).map(unescaped);

const joined = (parts: string[], separator: string) => parts.filter(Boolean).join(separator);

/** Version 4.0 ranks from 1 to 100; earlier ones only mark a favourite. */
function rank({ parameters }: Property): number {
  const preference = /\bPREF\b(?:="?(\d+))?/.exec(parameters);
  return preference ? Number(preference[1] ?? 1) : 101;
}

const isFax = ({ parameters }: Property) => /\bFAX\b/.test(parameters) && !/\bVOICE\b/.test(parameters);

const dialledOf = (property: Property) =>
  textOf(property)
    .replace(/^tel:/i, '')
    .replace(/;ext=/i, ' ext. ')
    .replace(/;[\w-]+=.*/, '');

function cardOf(properties: Property[], isCutOff: boolean): Card {
  const all = (name: string) =>
    properties.filter((property) => property.name === name).sort((a, b) => rank(a) - rank(b));
  const texts = (name: string) => all(name).map(textOf).filter(Boolean);

  const [lastName = '', firstName = '', middleName = '', prefix = '', suffix = ''] = partsOf(all('N')[0]);
  const [organisation, ...otherOrganisations] = all('ORG');
  const [company = '', ...units] = partsOf(organisation);
  const [jobTitle = '', ...otherTitles] = texts('TITLE');
  const phones = all('TEL');
  const inOneLine = (property: Property) => joined(partsOf(property), ', ');

  const details: [string, string[]][] = [
    ['Middle Name', [middleName]],
    ['Name Prefix', [prefix]],
    ['Name Suffix', [suffix]],
    ['Department', [joined(units, ', ')]],
    ['Other Company', otherOrganisations.map(inOneLine)],
    ['Other Job Title', otherTitles],
    ['Fax', phones.filter(isFax).map(dialledOf)],
    ...Object.entries(detailLabels).map(([name, label]): [string, string[]] => [
      label,
      name === 'ADR' ? all(name).map(inOneLine) : texts(name),
    ]),
  ];

  return {
    firstName,
    lastName,
    fullName: texts('FN')[0] ?? '',
    emails: texts('EMAIL').map((address) => address.replace(/^mailto:/i, '')),
    phones: phones
      .filter((phone) => !isFax(phone))
      .map(dialledOf)
      .filter(Boolean),
    company,
    jobTitle,
    notes: texts('NOTE').join('\n'),
    uid: texts('UID')[0] ?? '',
    details: details
      .map(([label, values]) => ({ label, value: joined(values, '\n') }))
      .filter(({ value }) => value),
    isCutOff,
  };
}

/** Every card in a text of vCard 2.1, 3.0 or 4.0. It never throws: what is not a card is passed over. */
export function parseVcards(text: string): Card[] {
  const cards: Card[] = [];
  let open: Property[] | undefined;
  // Version 2.1 writes an assistant's card inside the person's own.
  let isInAgent = false;

  for (const property of propertiesOf(text)) {
    const edge = /^\s*VCARD\s*$/i.test(property.value) ? property.name : '';
    if (isInAgent) {
      isInAgent = edge !== 'END';
    } else if (edge === 'BEGIN') {
      const previous = open?.at(-1);
      isInAgent = previous?.name === 'AGENT' && !previous.value.trim();
      if (isInAgent) continue;
      if (open) cards.push(cardOf(open, true));
      open = [];
    } else if (edge === 'END') {
      if (open) cards.push(cardOf(open, false));
      open = undefined;
    } else {
      open?.push(property);
    }
  }
  if (open) cards.push(cardOf(open, true));
  return cards;
}
