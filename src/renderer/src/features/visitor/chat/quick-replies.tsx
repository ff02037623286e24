import { MessageCircleQuestion } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { answer, canSkip, choicesFor, skip, skipAll, type Choice } from '@shared/chat/conversation';
import { useSite } from '@/domain/site';
import { useT } from '@/platform/language/translate';
import { Button } from '@/ui/button';
import { keepCaret } from '@/ui/typing-hints';
import styles from './chat.module.css';
import { lacksAgreement, useChat } from './chat-store';
import { declineOffer, openOffer, play, takeAsAnswer } from './turns';

/** An address is typed on keys with no space bar and no Arabic, so a question needs the box turned over to it. */
function toggleAsking({ currentTarget }: MouseEvent): void {
  useChat.setState(({ isAsking }) => ({ isAsking: !isAsking }));
  currentTarget.closest('[role=dialog]')?.querySelector<HTMLElement>('[data-takes-words]')?.focus();
}

/** All that can be tapped in reply: the answers to the question on the table, and the ways round it. */
export function QuickReplies({ path }: { path: string }): ReactNode {
  const t = useT();
  const chat = useChat();
  const { conversation, input, isAsking, maybeAnswer } = chat;
  const { stage } = conversation;
  const isLast = stage === 'details';
  const hasTyped = input.trim() !== '';

  // One choice is a service, and follows its page.
  const soc = useSite(({ site }) => site.pages.find(({ id }) => id === 'socaas'));
  const choices = choicesFor(conversation).filter((choice) => choice !== 'socaas' || soc);
  const ownName = (choice: Choice) => (choice === 'socaas' && soc?.renamed ? soc.title : undefined);

  /** Nothing ends the chat while a required tick is missing. */
  const unlessLacking = (isEnding: boolean, act: () => void) => (): void => {
    if (isEnding && lacksAgreement(chat)) useChat.setState({ missesAgreement: true });
    else act();
  };

  return (
    <div role="group" aria-label={t('chat.quickReplies')} className={styles.choices}>
      {choices.map((choice) => (
        <Button
          key={choice}
          look="outline"
          onClick={() =>
            play(
              (before) => answer(before, choice),
              (say) => ownName(choice) ?? say(`chat.choice.${choice}`),
              path,
            )
          }
        >
          {ownName(choice) ?? t(`chat.choice.${choice}`)}
        </Button>
      ))}
      {maybeAnswer && (
        <Button
          look="outline"
          disabled={hasTyped}
          onClick={unlessLacking(isLast, () => takeAsAnswer(maybeAnswer, path))}
        >
          {t('chat.wasAnswer')}
        </Button>
      )}
      {(stage === 'name' || stage === 'email') && (
        <Button look="outline" onMouseDown={keepCaret} onClick={toggleAsking}>
          {!isAsking && <MessageCircleQuestion />}
          {t(isAsking ? 'chat.stopAsking' : 'chat.ask')}
        </Button>
      )}
      {openOffer(chat) !== undefined && (
        <Button look="quiet" onMouseDown={keepCaret} onClick={() => declineOffer(path)}>
          {t('chat.unanswered.decline')}
        </Button>
      )}
      {canSkip(conversation) && (
        <Button
          look="quiet"
          disabled={hasTyped}
          onClick={unlessLacking(isLast, () => play(skip, (say) => say('chat.skip'), path))}
        >
          {t('chat.skip')}
        </Button>
      )}
      {canSkip(conversation) && !isLast && (
        <Button
          look="quiet"
          disabled={hasTyped}
          onClick={unlessLacking(true, () => play(skipAll, (say) => say('chat.skipAll'), path))}
        >
          {t('chat.skipAll')}
        </Button>
      )}
    </div>
  );
}
