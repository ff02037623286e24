import { counted, type Describe, type Wording } from './words';
import type { Coded } from '../result';

function span(minutes: number): string {
  if (minutes < 120) return counted(minutes, 'minute');
  return minutes < 48 * 60
    ? counted(Math.round(minutes / 60), 'hour')
    : counted(Math.round(minutes / 1440), 'day');
}

const address = {
  'fleet-address-invalid': 'That is not the address of a database, such as https://couch.example:6984/show.',
  'fleet-address-has-login':
    'The address holds a login. Give the login by itself, and the address without it.',
  'fleet-database-name':
    "The address must end in the database's name: a small letter, then small letters, digits, - or _.",
  'fleet-not-private': 'That address is not on a private network, so it needs https://.',
} satisfies Wording;

const connection = {
  'fleet-no-answer': 'The server does not answer.',
  'fleet-unknown-host': "The server's name was not found on this network.",
  'fleet-login-refused':
    "The server refused this unit's login. If the fleet has been renewed, join with the new fleet file.",
  'fleet-no-database': "The server does not have the fleet's database.",
  'fleet-redirect':
    "The server's address redirects elsewhere, which Vitrine does not follow. The network may want a sign-in.",
  'fleet-not-couchdb': 'What answers at that address is not CouchDB. The network may want a sign-in.',
  'fleet-no-https': 'No secure connection could be made. Check that the server offers HTTPS on that port.',
  'fleet-certificate-expired': "The server's certificate has expired, or this unit's date is wrong.",
  'fleet-certificate-early': "The server's certificate is not valid yet. Check this unit's date.",
  'fleet-certificate-name': "The server's certificate is for another name than the fleet's address.",
  'fleet-certificate-issuer':
    "The server's certificate comes from an authority that this unit does not trust.",
  'fleet-certificate-bad': "The server's certificate is not valid.",
  'fleet-answer-too-large': "The server's answer was over the size limit.",
  'fleet-server-error': ({ status }: { status: number }) =>
    `The server failed with HTTP status ${status}. Its log says why.`,
  'fleet-clock': ({ minutesAhead }: { minutesAhead: number }) =>
    `This unit's clock is ${span(Math.abs(minutesAhead))} ${minutesAhead > 0 ? 'ahead of' : 'behind'} the server's. Correct whichever is wrong: the later of two edits is told by the clock.`,
} satisfies Wording;

const files = {
  'not-a-fleet-file': 'This is not a fleet file.',
  'fleet-file-newer': 'This fleet file is from a newer version of Vitrine. Update Vitrine to use it.',
  'fleet-file-damaged': ({ part }: { part: string }) =>
    `This fleet file is ${part ? `damaged at "${part}"` : 'cut off or garbled'}. Save it again on a unit of the fleet.`,
  'fleet-login-file':
    "It must hold one line of UTF-8 text: the CouchDB admin's name, a colon and the password.",
  'fleet-authority-file': 'It must hold a certificate, or a few, in PEM or DER form.',
} satisfies Wording;

const membership = {
  'fleet-needs-seal': 'Only a sealed unit can create a fleet. Seal the leads first.',
  'fleet-needs-address': "This unit is in no fleet to renew. To create one, give its database's address.",
  'fleet-not-joined': 'This unit is in no fleet.',
  'fleet-already-in-another':
    'This unit is in another fleet, whose leads it would send to this one. Leave that fleet first, and wipe the unit if those leads must stay apart.',
  'fleet-needs-own-key':
    "This unit's leads are sealed with another key. Add --unlock-file FILE with its own passphrase, so that they can be sealed with the fleet's.",
  'fleet-file-outdated': 'This fleet file has been replaced by a later one, which this unit already has.',
  'fleet-unit-outdated':
    'The fleet has been renewed since this unit joined. Join with the latest fleet file first, or renew on a unit that has.',
  'fleet-admin-refused': 'The server refused that name and password.',
  'fleet-not-admin': 'That login is not an admin of the server.',
  'fleet-database-in-use': 'That database holds something else. Choose a new name for it.',
  'fleet-database-taken':
    'That database belongs to a fleet that this unit is not in. Join it with its fleet file, or choose a new name for the database.',
  'fleet-login-unusable':
    "The server does not accept the login that it has just made. Its users must be in CouchDB's own _users database.",
  'fleet-open-databases': ({ names }: { names: string[] }) =>
    `Other databases on the server are open to the fleet's login: ${names.join(', ')}. Give each of them members in its _security.`,
  'fleet-unfinished': ({ cause }: { cause: Coded }, describe: Describe) =>
    `The new fleet file is saved and works, but any earlier one may still work too. ${describe(cause)} Do this again.`,
} satisfies Wording;

export const fleet = { ...address, ...connection, ...files, ...membership };
