import { useEffect, type ReactNode } from 'react';
import { describe, type Message } from '@shared/wording/describe';
import { Confirm } from '@/ui/dialog';
import { Notice } from '@/ui/notice';
import { useHeldStart } from './actions';
import styles from './list.module.css';

const summaryOf = ({ length }: Message[]) => `${describe({ code: 'slides-lost', count: length })}.`;

/** More would push the card's buttons off the screen. Present lists them all. */
const namedOnCard = 2;

/** Over the foot of a card's picture. */
export function LostSlides({ lost, isAll }: { lost: Message[]; isAll: boolean }): ReactNode {
  if (lost.length === 0) return null;
  if (isAll)
    return (
      <div className={styles.lost}>
        <Notice kind="warning">
          Nothing is left to present, because the site hides or no longer has what this tour is about. Show
          that again in Content, or delete the tour.
        </Notice>
      </div>
    );
  const named = lost.slice(0, namedOnCard).map((each) => describe(each));
  const rest = lost.length - named.length;
  return (
    <div className={styles.lost}>
      <Notice kind="warning" points={rest > 0 ? [...named, `And ${rest} more`] : named}>
        {summaryOf(lost)}
      </Notice>
    </div>
  );
}

const close = () => useHeldStart.setState(undefined, true);

export function LostSlidesQuestion(): ReactNode {
  const held = useHeldStart();
  // The lock must not leave it for the next PIN.
  useEffect(() => close, []);
  if (!held) return null;
  return (
    <Confirm
      title="This tour has lost slides"
      text={summaryOf(held.lost)}
      points={held.lost.map((each) => describe(each))}
      confirm="Present anyway"
      cancel="Not now"
      onConfirm={() => {
        close();
        held.start();
      }}
      onCancel={close}
    />
  );
}
