import { clsx } from 'clsx';
import { lazy, Suspense, type ReactNode } from 'react';
import { scoreSelfCheck } from '@shared/leads/self-check';
import { withoutIsolates } from '@shared/text-direction';
import { Art } from '@/blocks/art/art';
import { useGathered } from '@/domain/visit';
import { Icon } from '@/ui/icon';
import { unseenClass } from '@/ui/screen';
import styles from './attract-slide.module.css';
import type { Slide, SlideOf } from './attract-slides';
import { LoopingVideo } from './looping-video';

const TalksSlide = lazy(async () => ({ default: (await import('./talks-slide')).TalksSlide }));

/** Lets the styles shrink a long text until it fits. */
const lengthOf = (text: string) => ({ '--letters': withoutIsolates(text).length });

function Picture({ link, title, word = '', art }: SlideOf<'picture'>): ReactNode {
  return (
    <div className={clsx(styles.slide, styles.halves)}>
      <div className={styles.art}>
        <Art name={art} />
      </div>
      <div className={styles.words}>
        <p className={styles.label}>{link.label}</p>
        <h1 style={lengthOf(title + word)}>
          {title}
          <span>{word}</span>
        </h1>
      </div>
    </div>
  );
}

function Figure({ link, figures: [first, ...others] }: SlideOf<'figure'>): ReactNode {
  if (!first) return null;
  // The lesser figures share one size, so that their labels line up.
  const [longest = ''] = others
    .map(({ value }) => withoutIsolates(value))
    .sort((a, b) => b.length - a.length);
  return (
    <div data-tone="bright" className={clsx(styles.slide, styles.card, styles.figure)}>
      <p className={styles.label}>{link.label}</p>
      <h1>
        <strong style={lengthOf(first.value)}>{first.value}</strong>{' '}
        <span style={lengthOf(first.label)}>{first.label}</span>
      </h1>
      {others.length > 0 && (
        <ul style={lengthOf(longest)}>
          {others.map(({ id, value, label }) => (
            <li key={id}>
              <strong>{value}</strong> {label}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** The pillars stand round the score that the visitor has yet to learn. */
function Challenge({ link, title, check: { pillars, intro } }: SlideOf<'challenge'>): ReactNode {
  return (
    <div className={clsx(styles.slide, styles.halves, styles.challenge)}>
      <div aria-hidden className={clsx(styles.art, styles.dial)} style={{ '--count': pillars.length }}>
        {pillars.map(({ id, icon }, place) => (
          <span key={id} style={{ '--place': place }}>
            <Icon name={icon} />
          </span>
        ))}
      </div>
      <div className={styles.words}>
        <p className={styles.label}>{link.label}</p>
        <h1 style={lengthOf(title)}>{title}</h1>
        {intro && <p className={styles.terms}>{intro}</p>}
      </div>
    </div>
  );
}

function Question({
  link,
  question,
  check,
  onAnswered,
}: SlideOf<'question'> & Pick<Props, 'onAnswered'>): ReactNode {
  function answer(place: number): void {
    const answers = { [question.id]: place };
    useGathered.setState({ answers, selfCheck: scoreSelfCheck(check, answers) });
    onAnswered(question.id);
  }

  return (
    <div data-tone="light" className={clsx(styles.slide, styles.card, styles.question)}>
      <p className={styles.label}>{link.label}</p>
      <h1 style={lengthOf(question.text)}>{question.text}</h1>
      <div className={styles.options} style={{ '--count': check.options.length }}>
        {check.options.map(({ id, text }, place) => (
          <button key={id} type="button" onClick={() => answer(place)}>
            {text}
          </button>
        ))}
      </div>
    </div>
  );
}

interface Props {
  slide: Slide;
  onAnswered: (questionId: string) => void;
  onVideoDone: () => void;
}

export function AttractSlide({ slide, onAnswered, onVideoDone }: Props): ReactNode {
  switch (slide.look) {
    case 'picture':
      return <Picture {...slide} />;
    case 'figure':
      return <Figure {...slide} />;
    case 'video':
      return (
        <>
          <h1 className={unseenClass}>{slide.link.label}</h1>
          <LoopingVideo clip={slide.clip} title={slide.link.label} onDone={onVideoDone} />
        </>
      );
    case 'challenge':
      return <Challenge {...slide} />;
    case 'talks':
      return (
        <Suspense>
          <TalksSlide {...slide} />
        </Suspense>
      );
    case 'question':
      return <Question {...slide} onAnswered={onAnswered} />;
  }
}
