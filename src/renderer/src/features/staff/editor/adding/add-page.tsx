import { Copy, Plus } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { fillBrand } from '@shared/brand/fill-brand';
import { addingLimits, roomIn } from '@shared/content/add-parts';
import { cleanContentLine } from '@shared/content/form';
import { addingPage, templateFor } from '@shared/content/new-parts';
import { pageTypeNames, pageTypeOf, pageTypes, type PageType } from '@shared/content/page-types';
import type { Part } from '@shared/content/part';
import { textLimits } from '@shared/content/parts';
import { resolve } from '@shared/content/resolve';
import { languageTable } from '@shared/language';
import { useSite } from '@/domain/site';
import { Button, type ButtonLook } from '@/ui/button';
import { Dialog, DialogHeading } from '@/ui/dialog';
import { SelectField, TextField } from '@/ui/field';
import { Notice } from '@/ui/notice';
import { keepCaret } from '@/ui/typing-hints';
import { apply } from '../editing/changes';
import { useEdited } from '../editing/content';
import { goToNew } from '../editing/place';
import { titleOf } from '../editing/wording';
import styles from './adding.module.css';
import { exampleOf } from './example';
import { Miniature } from './miniature';

type Start = PageType | 'copy';

const listedIn: Record<PageType, string> = {
  service: 'It gets a card on Services, and a place in the menu, the footer and the attract loop.',
  'case-study': 'It gets a card on Cases.',
  article: 'It gets a card on Blog.',
  job: 'It is listed on Careers.',
  blank: 'It gets a link in the footer and in the kiosk’s menu.',
};

/** The picture of each way to start. */
function usePictures(copied?: Part) {
  const { outline } = useEdited();
  const settings = useSite((view) => view.settings);
  const templates = useMemo(
    () =>
      pageTypeNames.map((type) => ({
        start: type,
        label: pageTypes[type].label,
        blocks: templateFor(outline, type).map((block, at) =>
          exampleOf(at === 0 ? { ...block, title: pageTypes[type].label } : block, `example-${type}-${at}`),
        ),
      })),
    [outline],
  );
  const blocks = useMemo(() => {
    const page = resolve(outline, { revealed: copied }).site.pages.find(({ id }) => id === copied?.id);
    return fillBrand(page?.blocks.slice(0, 3) ?? [], settings);
  }, [outline, copied, settings]);
  return [...templates, { start: 'copy' as const, label: 'A copy of a page', blocks }];
}

interface Props {
  /** What is chosen when it opens. A page is one to copy. */
  first: PageType | Part;
  onClose: () => void;
}

function AddPage({ first, onClose }: Props): ReactNode {
  const { outline, language } = useEdited();
  const pages = (outline.root.children.pages ?? []).toSorted((a, b) => titleOf(a).localeCompare(titleOf(b)));
  const [start, setStart] = useState<Start>(typeof first === 'string' ? first : 'copy');
  const [copiedId, setCopiedId] = useState(typeof first === 'string' ? 'socaas' : first.id);
  const [typed, setTyped] = useState('');
  const [hasTried, setTried] = useState(false);

  const copied = outline.parts.get(copiedId) ?? pages[0];
  const pictures = usePictures(copied);
  const type = start === 'copy' ? (pageTypeOf(String(copied?.values.path)) ?? 'blank') : start;
  const name = cleanContentLine(typed).trim();
  const isFull = roomIn(outline.root, 'pages') <= 0;

  async function add(): Promise<void> {
    setTried(true);
    if (!name) return;
    const id = crypto.randomUUID();
    onClose();
    const page = { id, type, name, language, copied: start === 'copy' ? copied : undefined };
    if (await apply(addingPage(outline, page))) goToNew(id);
  }

  return (
    <Dialog label="Add a page" holdsWork={name !== ''} onClose={onClose} className={styles.pages}>
      <div className={styles.top}>
        <DialogHeading
          title="Add a page"
          text="It stays a draft until you have filled it in and shown it."
          onClose={onClose}
        />
      </div>
      <div role="group" aria-label="Start from" className={styles.body}>
        <div className={styles.tiles}>
          {pictures.map((picture) => (
            <div key={picture.start} className={styles.tile}>
              <Miniature blocks={picture.blocks} />
              <button
                type="button"
                aria-pressed={picture.start === start}
                // The caret stays in the name's box.
                onMouseDown={keepCaret}
                onClick={() => setStart(picture.start)}
              >
                {picture.label}
              </button>
            </div>
          ))}
        </div>
      </div>
      <form
        className={styles.foot}
        onSubmit={(event) => {
          event.preventDefault();
          void add();
        }}
      >
        {isFull && (
          <Notice kind="warning">
            You have {addingLimits.pages} pages of your own, which is the limit. Delete one to add another.
          </Notice>
        )}
        {start === 'copy' && (
          <SelectField
            label="Page to copy"
            value={copied?.id}
            onChange={({ target }) => setCopiedId(target.value)}
          >
            {pages.map((page) => (
              <option key={page.id} value={page.id}>
                {titleOf(page)}
              </option>
            ))}
          </SelectField>
        )}
        <TextField
          autoFocus
          label={language === 'en' ? 'Name' : `Name in ${languageTable[language].label}`}
          lang={language}
          maxLength={textLimits.line}
          value={typed}
          error={hasTried && !name ? 'Give the page a name.' : undefined}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" disabled={isFull}>
          Add the page
        </Button>
        <p className={styles.note}>{listedIn[type]}</p>
      </form>
    </Dialog>
  );
}

export function AddPageButton({
  first = 'service',
  label = 'Add a page…',
  look = 'quiet',
}: Partial<Pick<Props, 'first'>> & { label?: string; look?: ButtonLook }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button look={look} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {typeof first === 'string' ? <Plus /> : <Copy />}
        {label}
      </Button>
      {isOpen && <AddPage first={first} onClose={() => setOpen(false)} />}
    </>
  );
}
