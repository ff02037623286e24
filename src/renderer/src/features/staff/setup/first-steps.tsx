import { Check, X } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import type { Value } from '@shared/ipc/table';
import { subscribe } from '@/platform/ipc/call';
import { renew, useMain } from '@/platform/ipc/queries';
import { IconButton } from '@/ui/button';
import { unseenClass } from '@/ui/screen';
import styles from './first-steps.module.css';

const sectionOf = { brand: 'Brand', claims: 'Content', content: 'Content', pack: 'Packs' } as const;
type FirstStep = keyof typeof sectionOf;

interface Standing {
  step: FirstStep;
  title: string;
  state: string;
  isDone: boolean;
}

type Facts = Value<'notes.firstSteps'>;

/** A unit that runs another's pack has none of its own to save. */
function packState({ isPacked, packInPlace }: Facts): Pick<Standing, 'state' | 'isDone'> {
  if (isPacked) return { state: 'Saved, with every change', isDone: true };
  if (packInPlace !== undefined) return { state: `This unit runs “${packInPlace}”`, isDone: true };
  return { state: 'For your other kiosks', isDone: false };
}

function standingsOf(facts: Facts): Standing[] {
  const { brand, claims, samples } = facts;
  const counted = (step: FirstStep, title: string, left: number, toDo: string, done: string) => ({
    step,
    title,
    state: left === 0 ? done : toDo,
    isDone: left === 0,
  });
  const ofBrand = brand.length > 2 ? `${brand.length} details` : brand.join(' and ').toLowerCase();
  return [
    counted('brand', 'Set your brand', brand.length, `Still the sample’s: ${ofBrand}`, 'All your own'),
    counted(
      'claims',
      'Review the claims',
      claims,
      `${claims} to keep, change or hide`,
      'None left to confirm',
    ),
    counted('content', 'Add your content', samples, `${samples} still sample`, 'No sample entry shows'),
    { step: 'pack', title: 'Save a pack', ...packState(facts) },
  ];
}

/** Counting reads all the content, so it waits for a pause in the typing. */
const quietMs = 1000;

function useStandings(): Standing[] | undefined {
  useEffect(() => {
    let pause: ReturnType<typeof setTimeout> | undefined;
    const unsubscribe = subscribe('site.changed', () => {
      clearTimeout(pause);
      pause = setTimeout(() => void renew('notes.firstSteps'), quietMs);
    });
    return () => {
      clearTimeout(pause);
      unsubscribe();
    };
  }, []);
  const { data } = useMain('notes.firstSteps');
  return data && standingsOf(data);
}

interface Props {
  onOpen: (section: (typeof sectionOf)[FirstStep], step: FirstStep) => void;
  /** All four are done, or staff do not want them. */
  onOver: () => void;
}

/** From the sample provider's site to one's own, in four steps. */
export function FirstSteps({ onOpen, onOver }: Props): ReactNode {
  const standings = useStandings();
  const next = standings?.find(({ isDone }) => !isDone);
  const isOver = standings !== undefined && !next;
  useEffect(() => {
    if (isOver) onOver();
  }, [isOver, onOver]);

  // It has its height before it has its counts, so the screen below does not move.
  return (
    <nav aria-label="First steps" className={styles.strip}>
      <ol>
        {standings?.map(({ step, title, state, isDone }, place) => (
          <li key={step} aria-current={step === next?.step && 'step'} data-done={isDone}>
            <a
              href={`#${sectionOf[step]}`}
              onClick={(event) => {
                event.preventDefault();
                onOpen(sectionOf[step], step);
              }}
            >
              <span aria-hidden>{isDone ? <Check /> : place + 1}</span>
              <b>
                {title}
                {isDone && <span className={unseenClass}>, done</span>}
              </b>
              <small>{state}</small>
            </a>
          </li>
        ))}
      </ol>
      <IconButton label="Hide these steps" onClick={onOver}>
        <X />
      </IconButton>
    </nav>
  );
}
