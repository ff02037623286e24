import { Check, X } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import type { Value } from '@shared/ipc/table';
import { subscribe } from '@/platform/ipc/call';
import { renew, useMain } from '@/platform/ipc/queries';
import { IconButton } from '@/ui/button';
import { unseenClass } from '@/ui/screen';
import styles from './first-steps.module.css';

const steps = [
  { step: 'brand', title: 'Set your brand', section: 'Brand' },
  { step: 'claims', title: 'Review the claims', section: 'Content' },
  { step: 'content', title: 'Add your content', section: 'Content' },
  { step: 'pack', title: 'Save a pack', section: 'Packs' },
] as const;
type FirstStep = (typeof steps)[number]['step'];

interface Standing {
  state: string;
  isDone: boolean;
}

type Facts = Value<'notes.firstSteps'>;

/** A unit that runs another's pack has none of its own to save. */
function packState({ isPacked, packInPlace }: Facts): Standing {
  if (isPacked) return { state: 'Saved, with every change', isDone: true };
  if (packInPlace !== undefined) return { state: `This unit runs “${packInPlace}”`, isDone: true };
  return { state: 'For your other kiosks', isDone: false };
}

function standingsOf(facts: Facts): Record<FirstStep, Standing> {
  const { brand, claims, samples } = facts;
  const counted = (left: number, toDo: string, done: string) => ({
    state: left === 0 ? done : toDo,
    isDone: left === 0,
  });
  const ofBrand = brand.length > 2 ? `${brand.length} details` : brand.join(' and ').toLowerCase();
  return {
    brand: counted(brand.length, `Still the sample’s: ${ofBrand}`, 'All your own'),
    claims: counted(claims, `${claims} to keep, change or hide`, 'None left to confirm'),
    content: counted(samples, `${samples} still sample`, 'No sample entry shows'),
    pack: packState(facts),
  };
}

/** Counting reads all the content, so it waits for a pause in the typing. */
const quietMs = 1000;

function useStandings(): Record<FirstStep, Standing> | undefined {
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
  onOpen: (section: (typeof steps)[number]['section'], step: FirstStep) => void;
  /** All four are done, or staff do not want them. */
  onOver: () => void;
}

/** From the sample provider's site to one's own, in four steps. */
export function FirstSteps({ onOpen, onOver }: Props): ReactNode {
  const standings = useStandings();
  const next = standings && steps.find(({ step }) => !standings[step].isDone);
  const isOver = standings !== undefined && !next;
  useEffect(() => {
    if (isOver) onOver();
  }, [isOver, onOver]);

  // The counts may take seconds on a busy PC, and the steps lead on without them.
  return (
    <nav aria-label="First steps" className={styles.strip}>
      <ol>
        {steps.map(({ step, title, section }, place) => {
          const { state = 'Checking…', isDone = false } = standings?.[step] ?? {};
          return (
            <li key={step} aria-current={step === next?.step && 'step'} data-done={isDone}>
              <a
                href={`#${section}`}
                onClick={(event) => {
                  event.preventDefault();
                  onOpen(section, step);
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
          );
        })}
      </ol>
      <IconButton label="Hide these steps" onClick={onOver}>
        <X />
      </IconButton>
    </nav>
  );
}
