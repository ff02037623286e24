import { z } from 'zod';
import { email, fieldLimits, line, text } from './fields';

export const chatCategories = ['sales', 'technical', 'socaas', 'general', 'incident'] as const;
export type ChatCategory = (typeof chatCategories)[number];

export const chatLimits = {
  name: fieldLimits.lastName,
  answer: 2000,
  details: fieldLimits.questions,
  messages: 200,
} as const;

/** The address of the page that the visitor was on. */
export const pagePath = z.string().startsWith('/').max(2000);

const chatMessage = z.object({
  type: z.enum(['bot', 'user']),
  content: text(chatLimits.details),
  timestamp: z.iso.datetime({ offset: true }),
});
export type ChatMessage = z.infer<typeof chatMessage>;

const answer = text(chatLimits.answer);

export const chatSession = z.object({
  userName: line(chatLimits.name).min(1),
  userEmail: email,
  category: z.enum(chatCategories),
  userDetails: text(chatLimits.details).min(1),
  userNeeds: z.object({ currentSolution: answer, painPoints: answer, businessSize: answer, urgency: answer }),
  conversationHistory: z.array(chatMessage).max(chatLimits.messages),
  submittedFrom: pagePath,
  timestamp: z.iso.datetime({ offset: true }),
});
export type ChatSession = z.infer<typeof chatSession>;
