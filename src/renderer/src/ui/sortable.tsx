import {
  closestCenter,
  DndContext,
  getFirstCollision,
  KeyboardSensor,
  PointerSensor,
  useSensor,
  useSensors,
  type Announcements,
  type DragEndEvent,
  type Modifier,
  type UniqueIdentifier,
} from '@dnd-kit/core';
import {
  SortableContext,
  sortableKeyboardCoordinates,
  useSortable,
  verticalListSortingStrategy,
} from '@dnd-kit/sortable';
import { CSS } from '@dnd-kit/utilities';
import { clsx } from 'clsx';
import { GripVertical } from 'lucide-react';
import { createContext, use, type ComponentProps, type ReactNode } from 'react';
import { claimDrags } from './claim-drags';
import styles from './sortable.module.css';

const HandleProps = createContext<ComponentProps<'span'>>({});

/** For a finger, a mouse or the keyboard, where Space picks up and drops, and the arrows move. */
export function DragHandle({ isTabStop = true }: { isTabStop?: boolean }): ReactNode {
  return (
    <span
      {...use(HandleProps)}
      ref={claimDrags}
      tabIndex={isTabStop ? 0 : -1}
      data-handle
      className={styles.handle}
    >
      <GripVertical />
    </span>
  );
}

function Item({ id, children }: { id: string; children: ReactNode }): ReactNode {
  // The style sheet has the transition, since it knows of reduced motion.
  const { attributes, listeners, setNodeRef, transform, index, items, isDragging, isSorting } = useSortable({
    id,
    transition: null,
  });
  return (
    <li
      ref={setNodeRef}
      data-held={isSorting ? isDragging : undefined}
      style={{ transform: CSS.Translate.toString(transform) }}
    >
      <HandleProps
        value={{ ...attributes, ...listeners, 'aria-label': `Drag item ${index + 1} of ${items.length}` }}
      >
        {children}
      </HandleProps>
    </li>
  );
}

/** An item that left its list would lengthen the pane that it scrolls, without end. */
const withinList: Modifier = ({ transform, draggingNodeRect: item, containerNodeRect: list }) => {
  if (!item || !list) return transform;
  return {
    ...transform,
    x: Math.min(Math.max(transform.x, list.left - item.left), list.right - item.right),
    y: Math.min(Math.max(transform.y, list.top - item.top), list.bottom - item.bottom),
  };
};

/** dnd-kit's own would read out ids. */
function announcementsFor(placeOf: (id: UniqueIdentifier) => number): Announcements {
  return {
    onDragStart: () => 'Picked up.',
    onDragOver: ({ over }) => (over ? `At place ${placeOf(over.id) + 1}.` : undefined),
    onDragEnd: () => 'Dropped.',
    onDragCancel: () => 'Put back.',
  };
}

const byKeyboard = { coordinateGetter: sortableKeyboardCoordinates, scrollBehavior: 'auto' } as const;

/** A thin edge, or a row that is picked up near the end of its pane would run away. */
const autoScroll = { threshold: { x: 0, y: 0.08 } };

interface Props {
  label: string;
  /** Each holds a `DragHandle`. They are of one size, unless they stand in one column. */
  items: { id: string; content: ReactNode }[];
  isColumn?: boolean;
  className?: string;
  onMove: (from: number, to: number) => void;
}

/** A list or grid whose items make way for the one that is dragged. */
export function Sortable({ label, items, isColumn, className, onMove }: Props): ReactNode {
  const sensors = useSensors(useSensor(PointerSensor), useSensor(KeyboardSensor, byKeyboard));
  const placeOf = (id: UniqueIdentifier | null) => items.findIndex((item) => item.id === id);

  // `over` is a render behind the collisions, which a quick flick would show.
  function drop({ active, collisions }: DragEndEvent): void {
    const [from, to] = [placeOf(active.id), placeOf(getFirstCollision(collisions, 'id'))];
    if (to >= 0 && to !== from) onMove(from, to);
  }

  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      modifiers={[withinList]}
      autoScroll={autoScroll}
      accessibility={{ announcements: announcementsFor(placeOf), container: document.body }}
      onDragEnd={drop}
    >
      <SortableContext items={items} strategy={isColumn ? verticalListSortingStrategy : undefined}>
        <ol aria-label={label} className={clsx(styles.list, className)}>
          {items.map(({ id, content }) => (
            <Item key={id} id={id}>
              {content}
            </Item>
          ))}
        </ol>
      </SortableContext>
    </DndContext>
  );
}
