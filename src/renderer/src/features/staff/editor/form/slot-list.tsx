import { Plus, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { roomIn } from '@shared/content/add-parts';
import { hasRoom, takesDrafts } from '@shared/content/drafts';
import { formOf, isOpenSlot, type Slot } from '@shared/content/form';
import { editsOf } from '@shared/content/overlay';
import type { Part } from '@shared/content/part';
import type { FieldValues } from '@shared/content/set-values';
import { nameAfter, uploadPdf } from '@/domain/uploads';
import { VideoPicker } from '@/domain/video-picker';
import { Button } from '@/ui/button';
import { AddBlockButton } from '../adding/add-block';
import { apply, revertField } from '../editing/changes';
import { useEdited } from '../editing/content';
import { Entry } from './entry';
import styles from './form.module.css';
import { goToNew } from '../editing/place';
import { PartList } from '../editing/row';
import { UploadButton } from './upload-controls';
import { addLabel, slotLabel } from '../editing/wording';

function AddButton({ owner, slot }: { owner: Part; slot: Slot }): ReactNode {
  if (!isOpenSlot(owner, slot)) return null;
  if (slot.name === 'blocks') return <AddBlockButton page={owner} />;
  if (roomIn(owner, slot.name) <= 0) return <p className={styles.hint}>Remove one to add another.</p>;
  if (!hasRoom(owner, slot))
    return (
      slot.isList && (
        <p className={styles.hint}>There is room for {slot.max}. Hide or remove one to add another.</p>
      )
    );

  async function add(values: FieldValues): Promise<void> {
    const id = crypto.randomUUID();
    const [parts, isDraft] = [[{ id, values }], takesDrafts(owner)];
    if (await apply({ type: 'add', parent: owner.id, slot: slot.name, parts, isDraft }, slot)) goToNew(id);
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
          look="quiet"
          onAdded={(clip, file) => void add({ ...clip, label: nameAfter(file), to: '/' })}
        />
      )}
    </>
  );
}

export function SlotList({ owner, slot }: { owner: Part; slot: Slot }): ReactNode {
  const { outline } = useEdited();
  const parts = owner.children[slot.name] ?? [];
  const label = slotLabel(slot.name);

  return (
    <div className={styles.slot}>
      {parts.length > 0 && (
        <>
          <h2>{label}</h2>
          <PartList label={label} parts={parts}>
            {(part) => <Entry part={part} />}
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
