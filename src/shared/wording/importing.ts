import { fieldLabels } from '../leads/fields';
import type { Coded } from '../result';
import { counted, type Describe, type Wording } from './words';

const fieldNames = { ...fieldLabels, extra: 'Other details' };

const placed = (places: Coded[], describe: Describe) => places.map(describe).join(', ');

/** Files that Vitrine wrote, and what became of each row or lead. */
export const importing = {
  'at-row': ({ number, sheet }: { number: number; sheet?: string }) =>
    sheet === undefined ? `Row ${number}` : `Row ${number} of “${sheet}”`,
  'at-card': ({ number }: { number: number }) => `Card ${number}`,
  'at-lead': ({ number }: { number: number }) => `Lead ${number}`,

  'needs-passphrase': 'This bundle is locked with a passphrase.',
  'wrong-passphrase': 'The passphrase is wrong.',
  'not-by-passphrase': 'This file is locked with a key, not a passphrase. Open it with age first.',
  'bundle-damaged': 'This bundle is cut off or garbled. Export it again.',
  'json-not-utf8': 'This JSON file is not in UTF-8, so its accents would be spoilt. Export it again.',
  'json-damaged': 'This JSON file is cut off or garbled. Export it again.',
  'json-newer': 'This file is from a newer version of Vitrine. Update Vitrine to import it.',
  'json-not-an-export': ({ key }: { key: string }) =>
    `This is not one of Vitrine's exports: "${key}" is missing or not valid.`,
  'json-too-many-leads': ({ limit }: { limit: number }) =>
    `The file holds more than the limit of ${counted(limit, 'lead')}.`,
  'import-stopped': ({ cause }: { cause: Coded }, describe: Describe) =>
    `It stopped because ${describe(cause)}. Put that right, then run it again.`,

  'backup-sealed': 'This backup is sealed. It needs its passphrase or its recovery key.',
  'backup-of-other-key':
    'This backup is sealed to another key than the leads here. It needs its own passphrase or recovery key.',
  'backup-lacks-key':
    'This backup is sealed, and its seal.json is missing or damaged. Only its own recovery key opens it.',
  'wrong-backup-key':
    'That is neither the passphrase nor the recovery key of this backup. Nothing was changed.',
  'takes-backup-key':
    'This unit takes the backup’s key, and is sealed from then on. The backup’s passphrase or recovery key unlocks its leads.',
  'takes-earlier-key':
    'This unit is sealed from then on, and what you gave unlocks it. The latest backups here have another passphrase, which does not.',
  'takes-bare-key':
    'This unit takes the backup’s key, and is sealed from then on. The backup holds no passphrase, so only the recovery key unlocks the leads until you choose one in Safekeeping.',
  'stored-in-plain':
    'The backup is sealed and this unit is not, so its leads are stored here in plain text. Seal this unit to protect them.',
  'left-sealed': ({ count }: { count: number }) =>
    `${counted(count, 'lead is', 'leads are')} left out, wholly or in part, because none of the keys given opens ${count === 1 ? 'it' : 'them'}. Run it again with the other passphrase or recovery key.`,
  'here-but-locked': 'It is here, but locked, so the two were not compared. Unlock the leads to merge them.',
  'another-version': 'Another version of it was stored. The two are merged once the leads are unlocked.',

  'not-a-lead': 'It is not a lead.',
  'lead-too-deep': ({ limit }: { limit: number }) => `It is nested deeper than the limit of ${limit} levels.`,
  'lead-not-valid': ({ key }: { key: string }) => `Its "${key}" is missing or not valid.`,
  'already-here': 'It is here already.',
  'stays-erased': 'This lead was erased, and stays erased.',
  'edited-elsewhere': 'It was edited elsewhere.',
  'repeats-row': ({ place }: { place: Coded }, describe: Describe) =>
    `It repeats ${describe(place).toLowerCase()}.`,
  'row-revised': ({ changed }: { changed: (keyof typeof fieldNames)[] }) =>
    `New ${changed.map((field) => fieldNames[field].toLowerCase()).join(', ')}.`,
  'may-be-erased':
    "Vitrine exported it without an id, and it may be someone who was erased here. If it is another kiosk's, import that kiosk's bundle.",
  'added-as-copies':
    "This is another kiosk's export, so its leads were added as copies: that kiosk's bundle would add them again, and its edits and erasures will not reach them. To merge kiosks, import bundles.",

  'match-needs-list':
    'This file holds leads from Vitrine, and only a CSV, XLSX or vCard list can be matched. Import it in the ordinary way.',
  'nothing-to-match-by':
    'The list has no column of badge ids or e-mail addresses. Head one “Badge ID” or “Email”, or choose it in the preview under Import.',
  'not-listed': 'Not in the list.',
  'nothing-to-match': 'They left no badge id and no e-mail address.',
  'name-disagrees': ({ place, name }: { place: Coded; name: string }, describe: Describe) =>
    `${describe(place)} gives another name: “${name}”.`,
  'rows-share-id': ({ places }: { places: Coded[] }, describe: Describe) =>
    `Different people have this id: ${placed(places, describe)}.`,
  'rows-differ': ({ places }: { places: Coded[] }, describe: Describe) =>
    `Their records match different people: ${placed(places, describe)}.`,
  'id-is-shared': ({ place }: { place: Coded }, describe: Describe) =>
    `${describe(place)} may be about someone else, who was scanned with the same id.`,
  'address-is-shared': ({ places }: { places: Coded[] }, describe: Describe) =>
    `The address may be shared, and no name settles whose it is: ${placed(places, describe)}.`,
  'badge-differs': ({ place }: { place: Coded }, describe: Describe) =>
    `${describe(place)} has their address, but another badge id.`,

  'changed-on-both': 'It was also changed in Vitrine after this sheet was exported.',
  'may-be-stale': 'The row has no Row Check, and Vitrine’s value may be the later one.',
  'row-is-anothers': 'The row’s name is not that of its Id. Were only some columns sorted?',
  'rows-disagree': 'Another row with this Id says otherwise.',
  'rating-unknown': 'A rating is hot, warm or cold.',
  'letters-lost': 'Its letters were spoilt when the file was saved. Save it as XLSX or as CSV UTF-8.',
  'sheet-is-stale': ({ count }: { count: number }) =>
    `${counted(count, 'cell is', 'cells are')} older than what Vitrine holds. The later values stay.`,

  'no-list-to-undo': 'There is no import to undo. Only the latest list can be undone, and only once.',
  'list-unopened':
    'The import cannot be undone, because a version of one of its leads is sealed to a key that is not at hand.',
  'list-undone': ({ name, removed, reverted }: { name: string; removed: number; reverted: number }) =>
    `The import of “${name}” was undone: ${counted(removed, 'lead')} removed, and ${counted(reverted, 'lead')} put back.`,
  'undo-kept-edits': ({ count }: { count: number }) =>
    `${counted(count, 'lead keeps', 'leads keep')} the edits that were made since.`,
  'undo-kept-leads': ({ count }: { count: number }) =>
    `${counted(count, 'lead was', 'leads were')} changed since, and not removed.`,
} satisfies Wording;
