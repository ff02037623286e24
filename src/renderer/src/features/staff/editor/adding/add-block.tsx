import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { addingLimits, roomIn } from '@shared/content/add-parts';
import { blockGroups, blockTemplates } from '@shared/content/block-templates';
import { blockKinds } from '@shared/content/blocks';
import { addingBlock } from '@shared/content/new-parts';
import type { Part } from '@shared/content/part';
import type { Template } from '@shared/content/templates';
import { Button } from '@/ui/button';
import { Dialog, DialogHeading } from '@/ui/dialog';
import { SelectField } from '@/ui/field';
import { apply } from '../editing/changes';
import { goToNew } from '../editing/place';
import { quoted, slotLabel } from '../editing/wording';
import styles from './adding.module.css';
import { exampleOf } from './example';
import { Miniature } from './miniature';

const offers = blockTemplates.map((offer, at) => {
  const example = exampleOf({ tone: 'raised', ...offer.template }, `example-${at}`);
  return { ...offer, picture: [example], list: blockKinds[example.kind].shows };
});

function Gallery({ page, onClose }: { page: Part; onClose: () => void }): ReactNode {
  const blocks = page.children.blocks ?? [];
  // A closing invitation stays last.
  const [at, setAt] = useState(blocks.length - Number(blocks.at(-1)?.values.kind === 'cta'));

  async function add(template: Template): Promise<void> {
    const id = crypto.randomUUID();
    onClose();
    if (await apply(addingBlock(page, template, id, at))) goToNew(id);
  }

  return (
    <Dialog label="Add a block" onClose={onClose} className={styles.gallery}>
      <div className={styles.top}>
        <DialogHeading
          title="Add a block"
          text="Tap one. Visitors do not see it until it is filled in and shown."
          onClose={onClose}
        />
        <SelectField label="Place" value={at} onChange={({ target }) => setAt(Number(target.value))}>
          {blocks.map((block, place) => (
            <option key={block.id} value={place + 1}>
              {place + 1 < blocks.length ? 'After' : 'At the end, after'} {quoted(block)}
            </option>
          ))}
        </SelectField>
      </div>
      <div className={styles.body}>
        {blockGroups.map((group) => (
          <section key={group} aria-label={group}>
            <h3>{group}</h3>
            <div className={styles.tiles}>
              {offers
                .filter((offer) => offer.group === group)
                .map(({ name, template, picture, list }) => (
                  <div key={name} className={styles.tile}>
                    <Miniature blocks={picture} />
                    <button type="button" onClick={() => void add(template)}>
                      {name}
                    </button>
                    {list && <small>Shows your list: {slotLabel(list)}</small>}
                  </div>
                ))}
            </div>
          </section>
        ))}
      </div>
    </Dialog>
  );
}

export function AddBlockButton({ page }: { page: Part }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (roomIn(page, 'blocks') <= 0)
    return (
      <p className={styles.note}>A page holds {addingLimits.blocks} blocks. Remove one to add another.</p>
    );
  return (
    <>
      <Button look="outline" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Plus />
        Add a block…
      </Button>
      {isOpen && <Gallery page={page} onClose={() => setOpen(false)} />}
    </>
  );
}
