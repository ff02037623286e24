// What a visitor submits, from the contact form, the quick form or the chat, and what they may add afterwards.

import { z } from 'zod';
import { westernDigits } from '../clean-text';
import { questionLimits } from '../content/lead-form';
import { id as partId } from '../content/parts';
import { language } from '../language-schema';
import { emailPattern, line, text } from './field-types';
import { consent, fieldLimits, wording } from './fields';
import { selfCheckResult } from './self-check';

export const email = line(fieldLimits.email).overwrite(westernDigits).regex(emailPattern, 'invalid');

export const departments = ['Sales', 'Talk To An Expert', 'Technical Support'] as const;

/** Two characters or more, or one that is a whole name, as 王 and 김 are. */
const name = (max: number) => line(max).regex(/..|[\p{Script=Han}가-힣]/u, 'invalid');

export const contactMessage = z.object({
  firstName: name(fieldLimits.firstName),
  lastName: name(fieldLimits.lastName),
  phoneNumber: line(fieldLimits.phoneNumber).overwrite(westernDigits).min(8, 'invalid'),
  email,
  company: name(fieldLimits.company),
  subject: line(fieldLimits.subject).min(5, 'invalid'),
  department: z.string().pipe(z.enum(departments, 'invalid')),
  questions: text(fieldLimits.questions).min(10, 'invalid'),
});

/** Whoever came by a button on Careers. */
export const isJobSeeker = (interest?: string): boolean => /^\/careers(\/|$)/.test(interest ?? '');

/** A job seeker needs no company. */
export const jobSeekerMessage = contactMessage.extend({ company: line(fieldLimits.company) });

export const chatCategories = ['sales', 'technical', 'socaas', 'general', 'incident'] as const;
export type ChatCategory = (typeof chatCategories)[number];

export const chatLimits = {
  name: fieldLimits.lastName,
  answer: 2000,
  details: fieldLimits.questions,
  messages: 200,
  unanswered: 20,
} as const;

/** The address of the page that the visitor was on. */
const pagePath = z.string().startsWith('/').max(2000);

const chatMessage = z.object({
  type: z.enum(['bot', 'user']),
  content: text(chatLimits.details),
  timestamp: z.iso.datetime({ offset: true }),
});
export type ChatMessage = z.infer<typeof chatMessage>;

const answer = text(chatLimits.answer);

/** The chat so far. It is saved once it has a name and an address, so all else may still be empty. */
export const chatSession = z.object({
  userName: line(chatLimits.name).min(1),
  userEmail: email,
  category: z.enum(chatCategories).optional(),
  userDetails: text(chatLimits.details),
  userNeeds: z.object({ currentSolution: answer, painPoints: answer, businessSize: answer, urgency: answer }),
  conversationHistory: z.array(chatMessage).max(chatLimits.messages),
  submittedFrom: pagePath,
  timestamp: z.iso.datetime({ offset: true }),
});
export type ChatSession = z.infer<typeof chatSession>;

export type Consent = z.infer<typeof consent>;

/** Something that the visitor asked to be sent. */
export const shortlisted = z.object({
  id: wording,
  kind: z.enum(['service', 'case', 'pdf']),
  title: wording,
});
export type Shortlisted = z.infer<typeof shortlisted>;

/** The renderer makes the id, so that a retry or a double tap names the same lead. */
const draft = z.object({
  id: z.uuid(),
  page: pagePath,
  consent,
  language: language.optional(),
  /** It was left from the emergency panel. */
  urgent: z.boolean().optional(),
  shortlist: z.array(shortlisted).max(200).optional(),
  selfCheck: selfCheckResult.optional(),
  /** The page whose button brought the lead. */
  interest: pagePath.optional(),
  /** That button: a link's id, which main turns into its English label, or else its name in English. */
  button: line(200).optional(),
  /** All that was asked in the chat and found no answer. */
  unanswered: z.array(answer.min(1)).max(chatLimits.unanswered).optional(),
});

/** Either may be empty or left out, but not both. A number that looks wrong is stored as it was typed. */
const reachedBy = {
  email: z.literal('').or(email).optional(),
  phoneNumber: line(fieldLimits.phoneNumber).overwrite(westernDigits).optional(),
};

export const isReachable = (lead: { email?: string; phoneNumber?: string }): boolean =>
  Boolean(lead.email) || Boolean(lead.phoneNumber);

export const wholeName = name(fieldLimits.lastName);

const fromBadge = {
  badgeId: line(fieldLimits.badgeId).optional(),
  jobTitle: line(fieldLimits.jobTitle).optional(),
};

export const leadDraft = z.discriminatedUnion('source', [
  draft
    .extend({ source: z.literal('contact'), ...jobSeekerMessage.shape, ...fromBadge })
    .refine(
      ({ interest, company }) =>
        isJobSeeker(interest) || contactMessage.shape.company.safeParse(company).success,
      {
        path: ['company'],
        error: 'invalid',
      },
    ),
  draft.extend({ source: z.literal('chat'), chat: chatSession }),
  draft
    .extend({
      source: z.literal('quick'),
      name: wholeName,
      ...reachedBy,
      ...fromBadge,
      // A badge's too. Its two names are kept apart for as long as they make up `name`.
      firstName: line(fieldLimits.firstName).optional(),
      lastName: line(fieldLimits.lastName).optional(),
      company: line(fieldLimits.company).optional(),
    })
    .refine(isReachable, { path: ['email'], error: 'invalid' }),
]);
export type LeadDraft = z.infer<typeof leadDraft>;

/** To one of `site.leadForm.questions`. Main adds the wording. With no choice and no text, it withdraws the answer. */
export const givenAnswer = z.object({
  id: partId,
  choices: z.array(partId).max(questionLimits.choices).optional(),
  text: line(questionLimits.typedAnswer).optional(),
});
export type GivenAnswer = z.infer<typeof givenAnswer>;

/** What is left out stays as it is, and so do the answers to other questions. */
export const leadAmendment = draft
  .pick({ consent: true, language: true, urgent: true, shortlist: true, selfCheck: true, unanswered: true })
  .extend({
    name: wholeName,
    ...reachedBy,
    answers: z.array(givenAnswer).max(questionLimits.questions),
    chat: chatSession,
  })
  .partial()
  .extend({ id: z.uuid() });
export type LeadAmendment = z.infer<typeof leadAmendment>;
