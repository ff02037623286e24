import { ArrowLeft, ArrowRight, Check, EyeOff, Pencil, Undo2 } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Change } from '@shared/content/changes';
import type { Standing } from '@shared/claims/claims';
import { hiding, keeping, restoring } from '@shared/claims/answers';
import { counted } from '@shared/wording/words';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { once } from '@/ui/repeated-clicks';
import { Actions } from '@/ui/screen';
import { apply } from '../editing/changes';
import { useEdited } from '../editing/content';
import styles from './claims.module.css';
import { FigureForm } from './figure-form';
import type { Left } from './claims-left';
import { Places } from './places';
import { endReview, goToStep } from './progress';
import { SampleRows } from './sample-rows';
import { discardTyped, isBeingChanged } from './typed-answer';
import { answer, claimKinds, sampleKindLabel } from './wording';

interface StepProps {
  left: Left;
  /** Makes the change, and then goes on to the next step. */
  settle: (change: Change) => Promise<void>;
}

/** It takes the focus, so that each new statement is read out, and Enter does not answer it unread. */
function Statement({
  kind,
  badge,
  children,
}: {
  kind: string;
  badge?: ReactNode;
  children: string;
}): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <header className={styles.statement}>
      <p>
        {kind} {badge}
      </p>
      <h2 ref={heading} tabIndex={-1}>
        {children}
      </h2>
    </header>
  );
}

const badges: Record<Standing['state'], ReactNode> = {
  open: undefined,
  kept: <Badge look="blue">Kept</Badge>,
  gone: <Badge>No longer shown</Badge>,
};

interface ClaimProps extends StepProps {
  standing: Standing;
  onChanged: () => void;
}

function ClaimStep({ standing, left, settle, onChanged }: ClaimProps): ReactNode {
  const { outline } = useEdited();
  const { claim, state } = standing;
  const [isChanging, setChanging] = useState(() => isBeingChanged(claim));

  const choices = (
    <Actions>
      <Button onClick={once(() => settle(answer('Keep', claim, keeping(outline, standing))))}>
        <Check />
        Keep
      </Button>
      <Button look="outline" aria-expanded={isChanging} onClick={() => setChanging(!isChanging)}>
        <Pencil />
        Change
      </Button>
      <Button
        look="outline"
        onClick={once(() => settle(answer('Hide', claim, hiding([standing], left.shipped))))}
      >
        <EyeOff />
        Hide
      </Button>
      <p className={styles.aside}>Keep it only if it is true of your firm.</p>
    </Actions>
  );
  const wayBack = (
    <Actions>
      <Button
        look="outline"
        onClick={once(() => apply(answer('Put back', claim, restoring(outline, claim))))}
      >
        <Undo2 />
        Put it back as it came
      </Button>
    </Actions>
  );

  return (
    <>
      <Statement kind={claimKinds[claim.kind]} badge={badges[state]}>
        {claim.statement}
      </Statement>
      {state === 'gone' ? wayBack : choices}
      {isChanging && claim.figures && state !== 'gone' && (
        <FigureForm standing={standing} left={left} onSaved={onChanged} />
      )}
      <Places standing={standing} left={left} isChanging={isChanging && !claim.figures} />
    </>
  );
}

/** There is no keeping these: only real words make one real. */
function SamplesStep({ kind, left, settle }: StepProps & { kind: string }): ReactNode {
  const samples = left.samples.filter((sample) => sample.kind === kind);
  const name = sampleKindLabel(kind).toLowerCase();
  const steps = [{ type: 'hide' as const, ids: samples.map(({ id }) => id), isHidden: true }];
  if (samples.length === 0) return <Statement kind="Sample">{`No invented ${name} are left.`}</Statement>;
  return (
    <>
      <Statement kind="Sample">{`The ${name} below are invented.`}</Statement>
      <Actions>
        <Button onClick={once(() => settle({ type: 'together', label: `Hide the sample ${name}`, steps }))}>
          <EyeOff />
          Hide
        </Button>
        <p className={styles.aside}>
          {counted(samples.length, 'is', 'are')} marked as sample, and cannot be kept. Tap one to put a real
          one in its place.
        </p>
      </Actions>
      <div className={styles.samples}>
        <SampleRows samples={samples} />
      </div>
    </>
  );
}

/** One statement at a time. Each answer is saved as it is given, so the review can be left at any point. */
export function Review({ left, steps, at }: { left: Left; steps: string[]; at: number }): ReactNode {
  const step = steps[at] ?? '';
  const standing = left.standings.find(({ claim }) => claim.id === step);
  const isSettled = standing ? standing.state !== 'open' : !left.samples.some(({ kind }) => kind === step);
  const isSaving = useRef(false);

  function goOn(): void {
    discardTyped(step);
    goToStep(at + 1);
  }

  async function settle(change: Change): Promise<void> {
    if (isSaving.current) return;
    isSaving.current = true;
    const isDone = await apply(change).finally(() => (isSaving.current = false));
    if (isDone) goOn();
  }

  return (
    <section aria-label="Review of claims" className={styles.review}>
      <div className={styles.bar}>
        <label>
          {at + 1} of {steps.length}
          <progress value={at} max={steps.length} />
        </label>
        <Button look="quiet" aria-disabled={at === 0} onClick={() => goToStep(at - 1)}>
          <ArrowLeft />
          Back
        </Button>
        <Button look="quiet" className={styles.onward} onClick={() => goToStep(at + 1)}>
          {isSettled ? 'Next' : 'Skip'}
          <ArrowRight />
        </Button>
        <Button look="quiet" onClick={once(endReview)}>
          Finish later
        </Button>
      </div>
      {standing ? (
        <ClaimStep key={step} standing={standing} left={left} settle={settle} onChanged={goOn} />
      ) : (
        <SamplesStep key={step} kind={step} left={left} settle={settle} />
      )}
    </section>
  );
}
