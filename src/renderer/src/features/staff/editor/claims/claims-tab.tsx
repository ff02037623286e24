import { clsx } from 'clsx';
import { CircleCheck, EyeOff, ListChecks, Sparkles } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import type { Standing } from '@shared/claims/claims';
import { hiding } from '@shared/claims/answers';
import { counted } from '@shared/wording/words';
import { Button } from '@/ui/button';
import { Confirm } from '@/ui/dialog';
import { Notice } from '@/ui/notice';
import { once } from '@/ui/repeated-clicks';
import { Actions, EmptyState } from '@/ui/screen';
import { apply } from '../editing/changes';
import rows from '../editing/row.module.css';
import { Row, RowCard } from '../editing/row';
import { startClean } from '../editing/wording';
import styles from './claims.module.css';
import { inventedIn, type Left } from './claims-left';
import { startReview, useReview } from './progress';
import { Review } from './review';
import { SampleRows } from './sample-rows';
import { claimKinds, sampleKindLabel } from './wording';

function leftInWords(left: Left): string {
  const [claims, samples] = [left.open.length, inventedIn(left).length];
  return [
    claims > 0 && counted(claims, 'unconfirmed claim'),
    samples > 0 && counted(samples, 'invented entry', 'invented entries'),
  ]
    .filter(Boolean)
    .join(' and ');
}

function ReviewButton({ left }: { left: Left }): ReactNode {
  return (
    <Button onClick={once(() => startReview(left))}>
      <ListChecks />
      Review claims
    </Button>
  );
}

/** Under the firm's own name, the sample's claims read as its own. */
export function ReviewOffer({ left }: { left: Left }): ReactNode {
  const isRebranded = !['brand.name', 'brand.logo'].every((key) => left.samples.some(({ id }) => id === key));
  if (!isRebranded || left.open.length === 0) return null;
  return (
    <Notice kind="info" action={<ReviewButton left={left} />}>
      Visitors see {counted(left.open.length, 'claim')} under your brand that you have not confirmed.
    </Notice>
  );
}

function StartClean({ left }: { left: Left }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  async function start(): Promise<void> {
    setAsking(false);
    const change = hiding(
      left.open,
      left.shipped,
      inventedIn(left).map(({ id }) => id),
    );
    if (await apply({ ...change, label: startClean }))
      toast.success(`Hidden: ${leftInWords(left)}`, { id: 'editor-step' });
  }
  return (
    <>
      <Button look="outline" onClick={() => setAsking(true)}>
        <Sparkles />
        Start clean
      </Button>
      {isAsking && (
        <Confirm
          title="Start clean?"
          text={`This hides ${leftInWords(left)}, in every language. Where a claim is part of a title or a paragraph, only its words go. What you have kept stays, and one Undo brings everything back.`}
          confirm="Hide them all"
          cancel="Cancel"
          onConfirm={() => void start()}
          onCancel={() => setAsking(false)}
        />
      )}
    </>
  );
}

function ClaimsCard({
  title,
  standings,
  left,
}: {
  title: string;
  standings: Standing[];
  left: Left;
}): ReactNode {
  if (standings.length === 0) return null;
  return (
    <RowCard title={title}>
      {standings.map(({ claim, mentions }) => (
        <Row
          key={claim.id}
          data-statement
          name={claim.statement}
          note={`${claimKinds[claim.kind]}, in ${counted(mentions.length, 'place')}`}
          onClick={once(() => startReview(left, claim.id))}
        />
      ))}
    </RowCard>
  );
}

function Verdict({ left }: { left: Left }): ReactNode {
  const invented = inventedIn(left);
  if (left.open.length + left.samples.length === 0) {
    return (
      <EmptyState icon={CircleCheck} title="No samples are left">
        <p>
          No claim that came with Vitrine shows unconfirmed on a page, a slide or a PDF, in any language that
          is switched on. Your own texts, PDFs and videos were not checked. Read how the pages describe your
          services too.
        </p>
      </EmptyState>
    );
  }
  if (left.open.length + invented.length === 0)
    return (
      <Notice kind="info">No unconfirmed claim shows, but these settings are still the sample’s.</Notice>
    );

  const ids = invented.filter(({ kind }) => kind !== 'pages').map(({ id }) => id);
  return (
    <div className={styles.verdict}>
      <h2>Visitors see {leftInWords(left)}</h2>
      <p>
        They were written for an invented provider. Go through them one at a time, or hide them all at once.
      </p>
      <Actions>
        <ReviewButton left={left} />
        <StartClean left={left} />
        {ids.length > 0 && (
          <Button look="quiet" onClick={() => void apply({ type: 'hide', ids, isHidden: true })}>
            <EyeOff />
            Hide all sample clients, vendors and quotes
          </Button>
        )}
      </Actions>
    </div>
  );
}

/** Everything of the sample provider that visitors can still see, or the review of it. */
export function ClaimsTab({ left, onOpenBrand }: { left: Left; onOpenBrand: () => void }): ReactNode {
  const { review } = useReview();
  if (review) return <Review left={left} {...review} />;
  const kept = left.standings.filter(({ state }) => state === 'kept');
  return (
    <>
      <Verdict left={left} />
      <div className={clsx(rows.columns, styles.lists)}>
        <ClaimsCard title="Claims to confirm" standings={left.open} left={left} />
        {[...Map.groupBy(left.samples, ({ kind }) => kind)].map(([kind, group]) => (
          <RowCard key={kind} title={sampleKindLabel(kind)}>
            <SampleRows samples={group} onOpenBrand={onOpenBrand} />
          </RowCard>
        ))}
        <ClaimsCard title="Claims that you kept" standings={kept} left={left} />
      </div>
    </>
  );
}
