// What the bot does with each thing that a visitor types or taps.

import type { Answer } from '@shared/chat/answer';
import { askedIn, yesOrNo, type Asked } from '@shared/chat/asking';
import {
  answer,
  asUnanswered,
  keepAside,
  promptFor,
  takesFreeText,
  withUnanswered,
  type Conversation,
  type Prompt,
  type Turn,
} from '@shared/chat/conversation';
import { greetingFor } from '@shared/chat/greetings';
import { isRequest } from '@shared/chat/is-question';
import { cleanText } from '@shared/clean-text';
import { timings } from '@shared/timings';
import { useSite } from '@/domain/site';
import { consentRecord, type Ticks } from '@/domain/submit-lead';
import { count } from '@/domain/visit';
import { logError } from '@/platform/ipc/log-error';
import { saveFinished, saveSoFar } from './chat-lead';
import {
  deliverPending,
  freshChat,
  lacksAgreement,
  reply,
  say,
  useChat,
  type ChatState,
  type Said,
  type Words,
} from './chat-store';

export type FindAnswer = (question: string) => Promise<Answer | undefined>;

const { getState: get, setState: set } = useChat;

/** Greets a visitor who has not been greeted yet. */
export function greet(path: string): void {
  const { conversation } = get();
  if (conversation.stage !== 'initial') return;
  const page = useSite.getState().site.pages.find((each) => each.path === path);
  const greeting = greetingFor(path, page?.renamed);
  if (greeting) say('bot', { words: (t) => t(`chat.greeting.${greeting}`) });
  say('bot', { words: (t) => t('chat.welcome', { brand: useSite.getState().settings['brand.name'] }) });
  set({ conversation: { ...conversation, stage: 'name' } });
}

export function restart(path: string): void {
  set({ ...freshChat(), isOpen: true }, true);
  greet(path);
}

function promptLine(prompt: Prompt): Said {
  const values = { name: get().conversation.userName, hotline: useSite.getState().settings['brand.hotline'] };
  return { words: (t) => t(`chat.prompt.${prompt}`, values), isPersonal: prompt === 'email' };
}

/** The ticks stand beside the address and the last question, and in between while a required one is missing. */
export function showsTicks(chat: ChatState): boolean {
  const { stage, userEmail } = chat.conversation;
  if (stage === 'email' || stage === 'details') return true;
  return userEmail !== '' && stage !== 'thank_you' && lacksAgreement(chat);
}

export function tick(name: keyof Ticks, path: string): void {
  const ticks = { ...get().ticks, [name]: !get().ticks[name] };
  set({ ticks, consent: consentRecord(ticks) });
  void saveSoFar(path);
}

/** Begins a turn. A quick typist may answer before the question appears, and it still comes first. */
function hear(words: Words, isPersonal = false): void {
  deliverPending();
  say('user', { words, isPersonal });
  const chat = get();
  set({ isAsking: false, maybeAnswer: undefined });
  if (showsTicks(chat)) set({ consent: consentRecord(chat.ticks) });
}

async function finish(conversation: Conversation, path: string): Promise<void> {
  const { id, unanswered } = get();
  set({ isBusy: true });
  const saved = await saveFinished(path, conversation);
  if (get().id !== id) return;
  set({ isBusy: false });
  if (!saved) {
    say('bot', { words: (t) => t('chat.failed') });
    return;
  }

  const values = { name: conversation.userName, email: conversation.userEmail };
  const { isNameless } = get();
  say('bot', { words: (t) => (isNameless ? t('chat.thanksUnnamed') : t('chat.thanks', values)) });
  if (saved.hasShortlist) say('bot', { words: (t) => t('chat.withShortlist') });
  set({
    input: '',
    isLeft: false,
    saved: { unanswered },
    conversation: { ...conversation, stage: 'thank_you' },
  });
}

/** Plays a turn that answers or skips. `shown` is what the visitor is seen to say. */
export function play(move: (conversation: Conversation) => Turn, shown: Words, path: string): void {
  const { conversation: before, isBusy } = get();
  if (isBusy) return;
  const [conversation, prompt] = move(before);
  const hasNewAddress = conversation.userEmail !== before.userEmail;
  hear(shown, before.stage === 'name' || before.stage === 'email' || hasNewAddress);
  if (!prompt) return void finish(conversation, path);

  if (conversation.userName !== before.userName) count({ kind: 'form' });
  // A mistyped address stays in the box, to be mended.
  set({ conversation, ...(prompt !== 'invalidEmail' && { input: '' }) });
  const mustAgree = hasNewAddress && lacksAgreement(get());
  const reminder: Said = { words: (t) => t('chat.needsAgreement') };
  reply([...(mustAgree ? [reminder] : []), promptLine(prompt)]);
  void saveSoFar(path);
}

async function ask(typed: string, asked: Asked, path: string, findAnswer: FindAnswer): Promise<void> {
  const { id, conversation, isAsking } = get();
  const { question } = asked;
  const { language } = useSite.getState();
  const due = performance.now() + timings.botReply;
  hear(typed);
  set({
    input: '',
    isBusy: true,
    ...(asked.alsoAnswers && { conversation: keepAside(conversation, typed) }),
  });

  const found = await findAnswer(question).catch(logError);
  if (get().id !== id) return;
  set({
    isBusy: false,
    maybeAnswer: takesFreeText(conversation) && !isAsking ? typed : undefined,
    // Whoever tells of an attack needs a call, even if they never choose a category.
    ...(found?.isEmergency && isRequest(typed) && { isUrgent: true }),
    ...(!found && { unanswered: withUnanswered(get().unanswered, typed) }),
  });
  const said = found ? { quote: { question, answer: found, language } } : { unanswered: asUnanswered(typed) };
  reply([said, promptLine(promptFor(conversation))], due - performance.now());
  void saveSoFar(path);
}

/** The question that the bot has just offered to pass on. */
export function openOffer({ messages, unanswered }: ChatState): string | undefined {
  const latest = messages.slice(messages.findLastIndex(({ type }) => type === 'user') + 1);
  const offer = latest.find((line) => 'unanswered' in line)?.unanswered;
  return offer !== undefined && unanswered.includes(offer) ? offer : undefined;
}

const withdraw = (question?: string): void =>
  set(({ unanswered }) => ({ unanswered: unanswered.filter((each) => each !== question) }));

export function declineOffer(path: string): void {
  withdraw(openOffer(get()));
  void saveSoFar(path);
}

/** For "Can you call me on Monday?", which was meant for the team and not for the bot. */
export function takeAsAnswer(typed: string, path: string): void {
  withdraw(asUnanswered(typed));
  // If the last save fails, it is in the box like any other answer.
  set({ input: typed });
  play(
    (conversation) => answer(conversation, typed),
    (t) => t('chat.wasAnswer'),
    path,
  );
}

export function correctAddress(address: string, path: string): void {
  play((conversation) => [{ ...conversation, userEmail: address }, promptFor(conversation)], address, path);
}

/** Whether what is in the box would be taken as a question. */
export function askedInBox({ conversation, input, isAsking }: ChatState): Asked | undefined {
  const asked = askedIn(conversation, input);
  // Whoever has thought better of asking, and typed their address, is not told that the site lacks it.
  const isAsked = isAsking && !/^\S+@\S+$/.test(cleanText(input));
  return asked ?? (isAsked ? { question: cleanText(input), alsoAnswers: false } : undefined);
}

export function send(path: string, findAnswer: FindAnswer): void {
  deliverPending();
  const chat = get();
  const typed = cleanText(chat.input);
  const asked = askedInBox(chat);
  // A yes to the offer is no name, and thanks after the thanks are no question.
  const isOffered = openOffer(chat) !== undefined && !takesFreeText(chat.conversation);
  const remark = isOffered || chat.conversation.stage === 'thank_you' ? yesOrNo(typed) : undefined;

  if (remark === 'no') withdraw(openOffer(chat));
  if (remark) play((conversation) => [conversation, promptFor(conversation)], typed, path);
  else if (asked) void ask(typed, asked, path, findAnswer);
  else play((conversation) => answer(conversation, typed), typed, path);
}

/** Looks each quotation up again in the language on show. One that is not found on the same page stays as it was. */
export async function requote(findAnswer: FindAnswer): Promise<void> {
  const { language } = useSite.getState();
  for (const line of get().messages) {
    if (!('quote' in line) || line.quote.language === language) continue;
    const found = await findAnswer(line.quote.question).catch(logError);
    if (useSite.getState().language !== language) return;
    if (found?.page !== line.quote.answer.page) continue;
    const requoted = { ...line, quote: { ...line.quote, answer: found, language } };
    set(({ messages }) => ({ messages: messages.map((each) => (each.key === line.key ? requoted : each)) }));
  }
}
