import { ChevronRight, Ellipsis, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { emptyFields } from '@shared/content/drafts';
import { isText } from '@shared/content/form';
import { partsUnder, type Part } from '@shared/content/part';
import { IconButton } from '@/ui/button';
import { DragHandle } from '@/ui/sortable';
import { HideButton } from '../editing/buttons';
import { revertPart } from '../editing/changes';
import { useNameOf } from '../editing/content';
import styles from './entry.module.css';
import { Fields } from './fields';
import { goInto, isSmall, useMarked } from '../editing/place';
import { Row } from '../editing/row';
import { noteOf, placeOf, titleOf } from '../editing/wording';

/** Its words are typed where it is listed. Its own form has the rest, such as where a button leads. */
function SmallEntry({ part }: { part: Part }): ReactNode {
  const name = titleOf(part);
  return (
    <div {...useMarked(part.id)} role="group" aria-label={placeOf(part)} className={styles.small}>
      <div className={styles.boxes} data-single={part.fields.filter(isText).length === 1}>
        <Fields part={part} only={isText} />
        {part.isHidden && (
          <small>{part.isNew ? 'Draft: visitors do not see it.' : 'Hidden from visitors.'}</small>
        )}
      </div>
      <div className={styles.tools}>
        <HideButton part={part} />
        {part.canHide && part.lacking.length > 0 ? (
          <IconButton label={`Remove ${name}`} onClick={() => revertPart(part)}>
            <Trash2 />
          </IconButton>
        ) : (
          part.canHide && (
            <IconButton label={`More of ${name}`} data-opener onClick={() => goInto(part)}>
              <Ellipsis />
            </IconButton>
          )
        )}
        {part.canMove && <DragHandle />}
      </div>
    </div>
  );
}

/** The boxes that it lacks, however deep. The first letter fills a box, which must stay until the form is left. */
function ToFill({ part }: { part: Part }): ReactNode {
  const empty = emptyFields(part).map((each) => `${each.part.id} ${each.field.name}`);
  const [met, setMet] = useState(new Set(empty));
  if (empty.some((key) => !met.has(key))) setMet(new Set([...met, ...empty]));
  if (met.size === 0) return null;

  return [...partsUnder(part)].map((inner) => {
    const wasEmpty = ({ name }: { name: string }) => met.has(`${inner.id} ${name}`);
    if (!inner.fields.some(wasEmpty)) return null;
    const caption = inner === part ? undefined : placeOf(inner);
    return (
      <div key={inner.id} role="group" aria-label={caption ?? titleOf(inner)} className={styles.toFill}>
        {caption && <h3>{caption}</h3>}
        <Fields part={inner} only={wasEmpty} />
      </div>
    );
  });
}

/** One part in its holder's list. */
export function Entry({ part }: { part: Part }): ReactNode {
  const nameOf = useNameOf();
  if (isSmall(part)) return <SmallEntry part={part} />;
  return (
    <div className={styles.entry}>
      <Row
        name={nameOf(part)}
        note={noteOf(part)}
        part={part}
        icon={<ChevronRight />}
        onClick={() => goInto(part)}
      >
        <HideButton part={part} />
        {part.canMove && <DragHandle />}
      </Row>
      <ToFill part={part} />
    </div>
  );
}
