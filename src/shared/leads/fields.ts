// Every field of a lead. Storage, editing, capture, search, list imports and all exports derive from this table.

import { z } from 'zod';
import { westernDigits } from '../clean-text';
import { textLimitFilledIn } from '../content/parts';
import { withoutIsolates } from '../text-direction';
import { dataField, emailPattern, fixedField, lineField, proseField, type Field } from './field-types';
import { headings } from './headings';

export const ratings = ['hot', 'warm', 'cold'] as const;
const rating = z.enum([...ratings, '']);

const string = z.string();
const timestamp = z.iso.datetime({ offset: true });

/** Words from the site. */
export const wording = z.string().overwrite(withoutIsolates).min(1).max(textLimitFilledIn);
const tickBox = z.object({ wording, ticked: z.boolean() });

/** What the visitor was told and what they ticked, word for word. */
export const consent = z.object({ notice: wording, marketing: tickBox, agreement: tickBox.optional() });

const chat = z.looseObject({
  category: string,
  userDetails: string,
  userNeeds: z.looseObject({
    currentSolution: string,
    painPoints: string,
    businessSize: string,
    urgency: string,
  }),
  conversationHistory: z.array(z.looseObject({ type: string, content: string })).optional(),
});

const scoredPillar = z.looseObject({
  title: string,
  score: z.number(),
  answers: z.array(z.looseObject({ question: string, answer: string })).optional(),
});

const answered = z.looseObject({
  id: string,
  question: string,
  answer: string,
  /** The ids of what was chosen, which outlast a rewording. */
  choices: z.array(string).optional(),
});

/** What the visitor wrote, in the form or in the chat. */
export const messageOf = (lead: { questions?: string; chat?: { userDetails: string } }): string | undefined =>
  lead.questions ?? lead.chat?.userDetails;

const isEmailOrEmpty = (typed: string) => typed === '' || emailPattern.test(typed);

export const isMomentOrEmpty = (typed: string): boolean => typed === '' || timestamp.safeParse(typed).success;

/** In the order of the export's columns, which programs rely on. Add a field at the end. */
export const leadFields = {
  id: fixedField(string.min(1), { header: 'Id', width: 12, description: false }),
  createdAt: fixedField(timestamp, { header: 'Created At', width: 18, kind: 'date', description: false }),
  source: fixedField(z.enum(['contact', 'chat', 'staff', 'import', 'quick']), {
    header: 'Source',
    width: 11,
    description: false,
  }),
  urgent: fixedField(z.boolean(), { header: 'Urgent', width: 11, description: false }),

  // A list's row is recognised by its name and e-mail, so no later list revises them.
  firstName: lineField('First name', 200, {
    stored: string,
    staff: { edit: true, capture: true, search: true },
    list: { headings: headings.firstName, revisedAs: false },
    column: { header: 'First Name', width: 18, description: false },
  }),
  lastName: lineField('Last name', 200, {
    stored: string,
    staff: { edit: true, capture: true, search: true },
    list: { headings: headings.lastName, revisedAs: false },
    column: { header: 'Last Name', width: 22, description: false },
  }),
  email: lineField('E-mail', 254, {
    stored: string,
    input: (typed) => typed.overwrite(westernDigits).refine(isEmailOrEmpty, 'invalid'),
    staff: { edit: true, capture: true, search: true },
    list: { headings: headings.email, revisedAs: false },
    column: { header: 'Email', width: 34, description: false },
  }),
  phoneNumber: lineField('Phone', 60, {
    stored: string,
    input: (typed) => typed.overwrite(westernDigits),
    staff: { edit: true, capture: true, search: (phone) => `${phone} ${phone.replace(/\D/g, '')}` },
    list: { headings: headings.phone, revisedAs: 'phone' },
    column: { header: 'Phone Number', width: 20, description: false },
  }),
  company: lineField('Company', 300, {
    stored: string,
    staff: { edit: true, capture: true, search: true },
    list: { headings: headings.company, revisedAs: 'company' },
    column: { header: 'Company', width: 28, description: false },
  }),
  department: fixedField(string.optional(), { header: 'Department', width: 18, description: 70 }),
  subject: lineField('Subject', 500, {
    staff: { edit: false, capture: false, search: true },
    list: false,
    column: { header: 'Subject', width: 32, kind: 'prose', description: 100 },
  }),
  questions: proseField('Message', 10_000, {
    staff: { edit: false, capture: false, search: true },
    list: { headings: headings.message, revisedAs: 'message' },
    column: { header: 'Message', width: 60, description: 110, cell: (_typed, lead) => messageOf(lead) },
  }),
  chat: dataField(chat.optional(), {
    edit: false,
    search: ({ userDetails, userNeeds: needs }) =>
      `${userDetails} ${needs.currentSolution} ${needs.painPoints}`,
    columns: [
      { header: 'Category', width: 13, description: 80, cell: (chat) => chat?.category },
      {
        header: 'Current Solution',
        width: 30,
        kind: 'prose',
        description: 120,
        cell: (chat) => chat?.userNeeds.currentSolution,
      },
      {
        header: 'Pain Points',
        width: 30,
        kind: 'prose',
        description: 130,
        cell: (chat) => chat?.userNeeds.painPoints,
      },
      { header: 'Business Size', width: 17, description: 140, cell: (chat) => chat?.userNeeds.businessSize },
      { header: 'Urgency', width: 12, description: 150, cell: (chat) => chat?.userNeeds.urgency },
    ],
  }),
  consent: dataField(consent.extend({ recordedAt: string }).loose().optional(), {
    edit: false,
    search: false,
    columns: [
      {
        header: 'Marketing Consent',
        width: 22,
        description: 50,
        cell: (given, { consentWithdrawnAt }) => given?.marketing.ticked && !consentWithdrawnAt,
      },
      { header: 'Required Consent', width: 21, description: 60, cell: (given) => given?.agreement?.ticked },
      // The same on every row, so it is not worth the height that wrapping would take.
      { header: 'Notice', width: 24, description: false, cell: (given) => given?.notice },
    ],
  }),
  event: lineField('Event', 120, {
    stored: string,
    staff: { edit: true, capture: false, search: false },
    list: { headings: headings.event, revisedAs: false },
    column: { header: 'Event', width: 22, description: false },
  }),
  device: fixedField(string, { header: 'Device', width: 16, description: false }),
  page: fixedField(string, { header: 'Page', width: 24, description: false }),
  shortlist: dataField(z.array(z.looseObject({ title: string })).optional(), {
    edit: z.array(z.object({ id: wording.optional(), kind: wording.optional(), title: wording })).max(200),
    search: false,
    columns: [
      {
        header: 'Shortlist',
        width: 40,
        kind: 'prose',
        description: 160,
        cell: (items) => items?.map(({ title }) => title),
      },
    ],
  }),
  selfCheck: dataField(z.looseObject({ pillars: z.array(scoredPillar) }).optional(), {
    edit: false,
    search: false,
    columns: [
      {
        header: 'Self-Check',
        width: 40,
        kind: 'prose',
        description: 170,
        cell: (result) => result?.pillars.map(({ title, score }) => `${title} ${score}%`),
      },
    ],
  }),
  jobTitle: lineField('Job title', 200, {
    staff: { edit: true, capture: true, search: true },
    list: { headings: headings.jobTitle, revisedAs: 'job title' },
    column: { header: 'Job Title', width: 24, description: false },
  }),
  rating: lineField('Rating', 4, {
    stored: rating.optional(),
    input: () => rating,
    staff: { edit: true, capture: true, search: false },
    list: { headings: headings.rating, revisedAs: 'rating' },
    column: { header: 'Rating', width: 11, description: 10 },
  }),
  owner: lineField('Owner', 120, {
    staff: { edit: true, capture: true, search: true },
    list: { headings: headings.owner, revisedAs: 'owner' },
    column: { header: 'Owner', width: 18, description: 20 },
  }),
  notes: proseField('Notes', 10_000, {
    staff: { edit: true, capture: true, search: true },
    list: { headings: headings.notes, revisedAs: 'notes' },
    column: { header: 'Notes', width: 50, description: 180 },
  }),
  /** A list's columns that have no field of their own. */
  extra: dataField(z.array(z.looseObject({ label: string, value: string })).optional(), {
    edit: false,
    search: (extra) => extra.map(({ value }) => value).join(' '),
    columns: [{ header: 'Other Details', width: 40, kind: 'prose', description: 999, cell: (all) => all }],
  }),
  badgeId: lineField('Badge ID', 2000, {
    staff: { edit: false, capture: true, search: true },
    list: { headings: headings.badgeId, revisedAs: 'badge ID' },
    column: { header: 'Badge Id', width: 18, description: 40 },
  }),
  nextStep: lineField('Next step', 500, {
    staff: { edit: true, capture: true, search: true },
    list: { headings: {}, revisedAs: 'next step' },
    column: { header: 'Next Step', width: 28, description: 30 },
  }),
  /** What had been presented when staff took the lead, with the slides by their titles. */
  tour: dataField(z.looseObject({ name: string, slides: z.array(string) }).optional(), {
    edit: false,
    search: false,
    columns: [
      { header: 'Slides Shown', width: 50, kind: 'prose', description: 190, cell: (tour) => tour?.slides },
    ],
  }),
  /** The code of the language that the visitor or the tour was in. Any text, since a later release may add one. */
  language: fixedField(string.optional(), { header: 'Language', width: 13, description: 45 }),
  /** The path of the page whose button brought the lead. */
  interest: dataField(string.optional(), {
    edit: false,
    search: String,
    columns: [{ header: 'Interest', width: 28, description: false, cell: (path) => path }],
  }),
  /** That page's title, in English. */
  interestTitle: dataField(string.optional(), {
    edit: false,
    search: String,
    columns: [{ header: 'Interested In', width: 28, description: 35, cell: (title) => title }],
  }),
  /** That button's label, in English. */
  button: dataField(string.optional(), {
    edit: false,
    search: String,
    columns: [{ header: 'Button', width: 24, description: 36, cell: (label) => label }],
  }),
  /** What the visitor asked the chat, and the site had no answer to. */
  unanswered: dataField(z.array(string).optional(), {
    edit: false,
    search: (asked) => asked.join('\n'),
    columns: [
      { header: 'Unanswered Questions', width: 40, kind: 'prose', description: 115, cell: (asked) => asked },
    ],
  }),
  /** It stays when the lead is given to another owner. */
  takenBy: lineField('Taken by', 120, {
    staff: { edit: true, capture: true, search: true },
    list: { headings: {}, revisedAs: false },
    column: { header: 'Taken By', width: 18, description: 22 },
  }),
  /** When it starts, on the stand's clock and with its UTC offset. */
  meeting: lineField('Meeting', 40, {
    input: (typed) => typed.refine(isMomentOrEmpty, 'invalid'),
    staff: { edit: true, capture: true, search: false },
    list: { headings: {}, revisedAs: false },
    column: { header: 'Meeting', width: 18, kind: 'date', description: 32 },
  }),
  /** Their paper card, as a WebP in base64. Inside the lead, it is backed up, merged and erased with it. */
  cardPicture: dataField(string.optional(), { edit: false, search: false, columns: [] }),
  /** Staff kept the picture of the card, and nobody has confirmed what it says. */
  isCardToFinish: dataField(z.boolean().optional(), { edit: z.boolean(), search: false, columns: [] }),
  /** It ends the marketing consent that this record holds. The tick stays as it was given. */
  consentWithdrawnAt: dataField(string.optional(), {
    edit: false,
    search: false,
    columns: [{ header: 'Consent Withdrawn', width: 20, kind: 'date', description: 51, cell: (at) => at }],
  }),
  /** `drafted` or `sent`. Without either, it is still to do. */
  followUp: dataField(string.optional(), {
    edit: false,
    search: false,
    columns: [{ header: 'Follow-Up', width: 13, description: false, cell: (state) => state }],
  }),
  /** What staff have ruled, by the other record's id. In a merge, the later ruling on each record wins. */
  samePerson: dataField(z.record(string, z.object({ isSame: z.boolean(), at: timestamp })).optional(), {
    edit: false,
    search: false,
    columns: [],
  }),
  /** To the admin's questions, as they were worded in English. An export gives each question a column. */
  answers: dataField(z.array(answered).optional(), {
    edit: false,
    search: (answers) => answers.map(({ answer }) => answer).join('\n'),
    columns: [],
  }),
  isTest: dataField(z.boolean().optional(), { edit: z.boolean(), search: false, columns: [] }),
  /** How often a later list has revised it. In a merge, the higher revision wins where staff changed nothing. */
  listRevision: fixedField(z.int().min(1).optional(), false),
  /** When staff, or its own visitor, last changed each field. In a merge, the later edit of a field wins. */
  editedAt: fixedField(z.record(string, timestamp).optional(), false),
};

type Fields = typeof leadFields;
type FieldName = keyof Fields;
type ByField<Key extends keyof Field> = {
  [Name in FieldName as Fields[Name][Key] extends false ? never : Name]: Fields[Name][Key];
};

/** One decision, for each field that takes part. `releasedOrder` leads where files depend on an older order. */
export function byField<Key extends keyof Field>(key: Key, releasedOrder: string[] = []): ByField<Key> {
  const fields: Record<string, Field> = leadFields;
  const names = [...new Set([...releasedOrder, ...Object.keys(fields)])];
  const entries = names.map((name) => [name, fields[name]?.[key]] as const);
  return Object.fromEntries(entries.filter(([, decision]) => decision)) as ByField<Key>;
}

export const fieldLabels = byField('label');
export const fieldLimits = byField('limit');

/** The order in which contact details were released, in edits and in lists alike. */
export const contactOrder = ['firstName', 'lastName', 'email', 'phoneNumber', 'company', 'jobTitle'];

/** The fields that a list's column can fill. */
export const listRules = byField('list', [...contactOrder, 'questions', 'notes', 'rating', 'owner']);
export type ListField = keyof typeof listRules;
export const listFields = Object.keys(listRules) as ListField[];
