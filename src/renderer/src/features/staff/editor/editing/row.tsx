import type { ComponentProps, ReactNode } from 'react';
import { isUnfinished } from '@shared/content/drafts';
import { isLeftOut, partsUnder, type Part } from '@shared/content/part';
import { Badge } from '@/ui/badge';
import { Card } from '@/ui/screen';
import { Sortable } from '@/ui/sortable';
import { move } from './changes';
import { isEdited, useEdited } from './content';
import { useMarked } from './place';
import styles from './row.module.css';

function StateBadge({ part }: { part: Part }): ReactNode {
  const { outline, gaps, language } = useEdited();
  const inside = new Set(partsUnder(part));
  const lacking = gaps.filter((gap) => gap.language === language && inside.has(gap.part)).length;
  if (part.isNew) return <Badge look="yellow">Draft</Badge>;
  if (part.isHidden) return <Badge>Hidden</Badge>;
  if (isUnfinished(part)) return <Badge look="yellow">To fill in</Badge>;
  if (isLeftOut(part)) return <Badge>Not shown</Badge>;
  if (part.values.sample === true) return <Badge look="yellow">Sample</Badge>;
  if (lacking > 0) return <Badge look="orange">{lacking} to translate</Badge>;
  return isEdited(part, outline.edits) && <Badge look="blue">{part.bundled ? 'Edited' : 'Added'}</Badge>;
}

type Props = Omit<ComponentProps<'button'>, 'part'> & {
  name: string;
  note?: string;
  /** Whose state is shown. */
  part?: Part;
  before?: ReactNode;
  icon?: ReactNode;
};

/** A line that opens something. `children` are its other buttons. */
export function Row({ name, note, part, before, icon, children, ...opener }: Props): ReactNode {
  return (
    <div {...useMarked(part?.id)} className={styles.row} data-hidden={part?.isHidden && !part.isNew}>
      {before}
      <button type="button" className={styles.opener} data-opener {...opener}>
        {icon}
        <span className={styles.words}>
          <b>
            <bdi>{name}</bdi>
          </b>{' '}
          {note && note !== name && <small>{note}</small>}
        </span>
        {part && <StateBadge part={part} />}
      </button>
      {children}
    </div>
  );
}

export function RowCard({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Card title={title}>
      <div className={styles.list}>{children}</div>
    </Card>
  );
}

interface ListProps {
  label: string;
  parts: Part[];
  children: (part: Part) => ReactNode;
}

/** All the parts of one slot. None can be dropped above those that are fixed at its top. */
export function PartList({ label, parts, children }: ListProps): ReactNode {
  const firstFree = parts.findIndex(({ canMove }) => canMove);
  return (
    <Sortable
      label={label}
      isColumn
      className={styles.list}
      items={parts.map((part) => ({ id: part.id, content: children(part) }))}
      onMove={(from, to) => parts[from] && move(parts[from], Math.max(to, firstFree))}
    />
  );
}
