import { ChevronRight, List, Plus, RotateCcw, Trash2 } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { FieldValues } from '@shared/content/set-values';
import { formOf, isOpenSlot, type Slot } from '@shared/content/form';
import { lineage, type Part } from '@shared/content/part';
import { editsOf } from '@shared/content/overlay';
import { translatedValues } from '@shared/content/translation';
import { nameAfter, uploadPdf } from '@/domain/uploads';
import { VideoPicker } from '@/domain/video-picker';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { DragHandle } from '@/ui/sortable';
import { AttractTalks } from './attract-talks';
import { HideButton, MoveButtons } from './buttons';
import { apply, revertField, revertPart } from './changes';
import { isEdited, useEdited } from './content';
import { Fields } from './fields';
import styles from './form.module.css';
import { goToList, unfold, usePlace } from './place';
import { PartList, Row } from './row';
import { UploadButton } from './upload-controls';
import { addLabel, kindOf, noteOf, slotLabel, titleOf } from './wording';

function AddButton({ owner, slot }: { owner: Part; slot: Slot }): ReactNode {
  const isTaken = !slot.isList && owner.children[slot.name]?.some(({ isHidden }) => !isHidden);
  if (!isOpenSlot(owner, slot) || slot.name === 'blocks' || isTaken) return null;

  async function add(values: FieldValues): Promise<void> {
    const id = crypto.randomUUID();
    if (await apply({ type: 'add', parent: owner.id, slot: slot.name, parts: [{ id, values }] }, slot))
      unfold(id);
  }

  // A file has no stand-in, so it is asked for first.
  const pdf = formOf(slot.schema).fields.find(({ control }) => control === 'pdf');
  if (pdf) {
    return (
      <UploadButton
        label={`${addLabel(slot.name)}…`}
        accept=".pdf"
        upload={uploadPdf}
        onUploaded={(stored, file) =>
          void add({ [pdf.name]: stored, title: nameAfter(file), icon: 'book-open' })
        }
      />
    );
  }
  return (
    <>
      <Button look="quiet" onClick={() => void add({})}>
        <Plus />
        {addLabel(slot.name)}
      </Button>
      {slot.name === 'attract' && (
        <VideoPicker
          label="Add a video…"
          onAdded={(clip, file) => void add({ ...clip, label: nameAfter(file), to: '/' })}
        />
      )}
    </>
  );
}

function PartForm({ part }: { part: Part }): ReactNode {
  const { outline, language } = useEdited();
  const list = kindOf(part)?.shows;
  // A question that takes text keeps its choices, in case it is switched back.
  const slots = part.values.type === 'text' ? [] : part.slots;
  const canRemove = !part.bundled && part.canHide;
  return (
    <div role="group" aria-label={titleOf(part)} className={styles.body}>
      {list && (
        <Button look="outline" onClick={() => goToList(list)}>
          <List />
          Edit the list: {slotLabel(list)}
        </Button>
      )}
      {part.values.sample === true && language !== 'en' && (
        <Notice kind="info">
          A translation keeps the Sample mark. If you write a real name or quote here, tap “Make it the
          original” under it.
        </Notice>
      )}
      <Fields part={part} />
      {part.values.kind === 'agenda' && <AttractTalks agenda={part} />}
      {slots.map((slot) => (
        <SlotList key={slot.name} owner={part} slot={slot} />
      ))}
      {(canRemove || (part.bundled && isEdited(part, outline.edits))) && (
        <Button look="quiet" className={styles.last} onClick={() => revertPart(part)}>
          {canRemove ? <Trash2 /> : <RotateCcw />}
          {canRemove ? 'Remove' : 'Revert all of this'}
          {language !== 'en' && ' in every language'}
        </Button>
      )}
    </div>
  );
}

/** Rows can be dragged while they are all folded, and so of one size. The open one has arrows. */
function Fold({ part, openSibling }: { part: Part; openSibling?: Part }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const { translations, language } = useEdited();
  const isOpen = part === openSibling;
  const isInnermost = usePlace(({ openId }) => openId === part.id);
  useEffect(() => {
    if (isInnermost) frame.current?.scrollIntoView({ block: 'nearest' });
  }, [isInnermost]);

  return (
    <div ref={frame} className={styles.fold} data-open={isOpen}>
      <Row
        name={titleOf(part, translatedValues(part, translations[language]))}
        note={noteOf(part)}
        part={part}
        icon={<ChevronRight />}
        aria-expanded={isOpen}
        onClick={() => unfold(isOpen ? part.parent?.part.id : part.id)}
      >
        {isOpen && <MoveButtons part={part} />}
        <HideButton part={part} />
        {!openSibling && part.canMove && <DragHandle />}
      </Row>
      {isOpen && <PartForm part={part} />}
    </div>
  );
}

export function SlotList({ owner, slot }: { owner: Part; slot: Slot }): ReactNode {
  const { outline } = useEdited();
  const openId = usePlace((place) => place.openId);
  const parts = owner.children[slot.name] ?? [];
  const openSibling = lineage(outline.parts.get(openId ?? '')).find((part) => parts.includes(part));
  const label = slotLabel(slot.name);

  return (
    <div className={styles.slot}>
      {parts.length > 0 && (
        <>
          <h2>{label}</h2>
          <PartList label={label} parts={parts}>
            {(part) => <Fold part={part} openSibling={openSibling} />}
          </PartList>
        </>
      )}
      <div className={styles.buttons}>
        <AddButton owner={owner} slot={slot} />
        {owner.bundled && slot.name in editsOf(outline.edits, owner.id) && (
          <Button look="quiet" onClick={() => revertField(owner.id, slot.name)}>
            <RotateCcw />
            Revert the order
          </Button>
        )}
      </div>
    </div>
  );
}
