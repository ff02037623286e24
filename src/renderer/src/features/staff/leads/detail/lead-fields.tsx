import { Flame, Snowflake, Sun } from 'lucide-react';
import { useState, type ChangeEvent, type ReactNode } from 'react';
import { personChanges, type PersonChanges, type PersonDetail } from '@shared/desk/person';
import { leadChanges, ratings, type LeadChanges } from '@shared/leads/lead';
import { fieldLabels } from '@shared/leads/fields';
import { meetingFault } from '@shared/leads/meeting';
import { followUpStates } from '@shared/leads/profile';
import { ThingsToSend } from '@/domain/things-to-send';
import { createAutosave, useLatestDrafts, type Autosave } from '@/platform/autosave';
import { call } from '@/platform/ipc/call';
import { Checkbox, TextArea, TextField } from '@/ui/field';
import { MeetingField } from '@/ui/meeting-field';
import { Segmented, Toggle } from '@/ui/toggles';
import { TypedText } from '@/ui/typed-text';
import { followUpNames, ratingNames } from '../wording';
import styles from './lead-fields.module.css';

type Changes = LeadChanges & PersonChanges;

const autosaves = new Map<string, Autosave<Changes>>();

/** Each lead has its own, which outlasts its dialog and the lock. */
export function autosaveOf(id: string): Autosave<Changes> {
  const autosave =
    autosaves.get(id) ??
    createAutosave<Changes>({
      write(field, value) {
        const ofPerson = personChanges.safeParse({ [field]: value }).data;
        if (ofPerson) return call('person.edit', { id, changes: ofPerson });
        const { data: changes, error } = leadChanges.safeParse({ [field]: value });
        if (changes) return call('desk.edit', { id, changes });
        if (field === 'meeting' && typeof value === 'string') return { fault: meetingFault(value) };
        return {
          fault: error.issues[0]?.message === 'tooLong' ? 'Too long.' : 'Not a valid e-mail address.',
        };
      },
    });
  autosaves.set(id, autosave);
  return autosave;
}

const ratingIcons = { hot: <Flame />, warm: <Sun />, cold: <Snowflake /> };
const ratingOptions = ratings.map((value) => ({
  value,
  label: (
    <>
      {ratingIcons[value]}
      {ratingNames[value]}
    </>
  ),
}));

const followUpOptions = followUpStates.map((value) => ({ value, label: followUpNames[value] }));

const mostOwnersOffered = 8;

/** The rating, the owner and the follow-up are the person's. The rest are this record's. */
export function LeadFields({ detail, owners }: { detail: PersonDetail; owners: string[] }): ReactNode {
  const { lead, profile, personRecords } = detail;
  const autosave = autosaveOf(lead.id);
  const { type, save } = autosave;
  // As they were on opening, or each saved half of a name would be offered too.
  const [knownOwners] = useState(owners.slice(0, mostOwnersOffered));
  const stored = { ...lead, rating: profile.rating, owner: profile.owner, followUp: profile.followUp };
  const drafts = useLatestDrafts(autosave, stored);
  const shown = <Field extends keyof Changes>(field: Field) => drafts[field]?.value ?? stored[field];

  function choose(changes: Changes): void {
    type(changes);
    void save();
  }

  const text = (field: keyof LeadChanges & keyof typeof fieldLabels) => ({
    label: fieldLabels[field],
    value: shown(field) ?? '',
    error: drafts[field]?.fault,
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      type({ [field]: target.value }),
    onBlur: () => void save(),
  });

  return (
    // A form, so that the on-screen keyboard's Next finds the next field.
    <form className={styles.fields} onSubmit={(event) => event.preventDefault()}>
      <Segmented
        label={fieldLabels.rating}
        options={ratingOptions}
        value={shown('rating')}
        onPress={(rating) => choose({ rating: rating === shown('rating') ? '' : rating })}
      />
      <div className={styles.owner}>
        <TextField autoCapitalize="words" {...text('owner')} />
        {knownOwners.map((owner) => (
          <Toggle
            key={owner}
            isOn={owner === shown('owner')}
            onClick={() => choose({ owner: owner === shown('owner') ? '' : owner })}
          >
            <TypedText text={owner} />
          </Toggle>
        ))}
      </div>
      <div className={styles.followUp}>
        <span aria-hidden>Follow-up</span>
        <Segmented
          label="Follow-up"
          options={followUpOptions}
          value={shown('followUp')}
          onPress={(followUp) => choose({ followUp })}
        />
      </div>
      {personRecords > 1 && <h3 className={styles.ofRecord}>This lead only</h3>}
      <TextArea rows={3} {...text('notes')} />
      <TextField {...text('nextStep')} />
      <fieldset className={styles.meeting}>
        <legend>{fieldLabels.meeting}</legend>
        <MeetingField
          value={shown('meeting') ?? ''}
          error={drafts.meeting?.fault}
          onChange={(meeting) => choose({ meeting })}
        />
      </fieldset>
      <details className={styles.toSend}>
        <summary>Change what to send</summary>
        <ThingsToSend value={shown('shortlist') ?? []} onChange={(shortlist) => choose({ shortlist })} />
      </details>
      <div className={styles.contact}>
        <TextField autoCapitalize="words" {...text('firstName')} />
        <TextField autoCapitalize="words" {...text('lastName')} />
        <TextField inputMode="email" className={styles.wide} {...text('email')} />
        <TextField inputMode="tel" dir="ltr" {...text('phoneNumber')} />
        <TextField autoCapitalize="words" {...text('company')} />
        <TextField {...text('jobTitle')} />
        <TextField autoCapitalize="words" {...text('event')} />
        <TextField autoCapitalize="words" {...text('takenBy')} />
      </div>
      <Checkbox
        label="This is a test: leave it out of exports and counts"
        checked={shown('isTest') ?? false}
        onChange={({ target }) => choose({ isTest: target.checked })}
      />
    </form>
  );
}
