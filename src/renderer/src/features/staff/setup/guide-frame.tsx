import { ArrowLeft, ArrowRight, Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/ui/button';
import styles from './guide.module.css';

export interface Step {
  /** In the row of steps. */
  name: string;
  title: string;
  text: string;
  content: ReactNode;
  /** While the step waits for an answer of its own, the way on is hidden. */
  isAsking?: boolean;
  /** Resolves to whether the step may be left. */
  finish?: () => Promise<boolean>;
}

interface Props {
  steps: Step[];
  /** A step's name. */
  current: string;
  onGo: (name: string) => void;
  /** In place of Next on the last step. */
  ending: ReactNode;
  onSkip: () => void;
}

/** One step at a time. Each saves its own changes, so leaving early loses nothing. */
export function GuideFrame({ steps, current, onGo, ending, onSkip }: Props): ReactNode {
  const at = Math.max(
    0,
    steps.findIndex(({ name }) => name === current),
  );
  const goTo = (place: number) => onGo(steps[place]?.name ?? current);
  const step = steps[at];
  if (!step) return null;
  const { title, text, content, isAsking, finish } = step;

  async function next(): Promise<void> {
    if ((await finish?.()) ?? true) goTo(at + 1);
  }

  return (
    <div className={styles.guide}>
      <ol aria-label="Set-up steps" className={styles.steps}>
        {steps.map(({ name }, place) => (
          <li key={name} aria-current={place === at && 'step'} data-done={place < at}>
            <span aria-hidden>{place < at ? <Check /> : place + 1}</span>
            {name}
          </li>
        ))}
      </ol>
      <div key={at} className={styles.step}>
        <h1>{title}</h1>
        <p>{text}</p>
        {content}
      </div>
      {!isAsking && (
        <div className={styles.ways}>
          {at > 0 && (
            <Button look="outline" onClick={() => goTo(at - 1)}>
              <ArrowLeft />
              Back
            </Button>
          )}
          <div>
            {at === steps.length - 1 ? (
              ending
            ) : (
              <>
                <Button look="quiet" onClick={onSkip}>
                  Skip the rest
                </Button>
                <Button onClick={() => void next()}>
                  Next
                  <ArrowRight />
                </Button>
              </>
            )}
          </div>
        </div>
      )}
    </div>
  );
}
