import { List } from 'lucide-react';
import type { ReactNode } from 'react';
import { leadFormId } from '@shared/content/lead-form';
import type { Part } from '@shared/content/part';
import { languageTable } from '@shared/language';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { CopyButton } from '../adding/copy-button';
import { AttractTalks } from './attract-talks';
import { useEdited } from '../editing/content';
import { DiscardButton } from '../editing/discard';
import { Fields } from './fields';
import styles from './form.module.css';
import { goToList } from '../editing/place';
import { SlotList } from './slot-list';
import { Standing, UnsavedNotice } from '../editing/standing';
import { LogoDrop } from './upload-controls';
import { kindOf, slotLabel } from '../editing/wording';

/** Above the fields that come after the lists. */
const lateHeadings: Record<string, string> = {
  navigation: 'In the footer',
  [leadFormId]: 'Notice and consent',
};

/** A page's name and summary come first, since its card and its menu entries follow them. */
const isLate = ({ id }: Part, name: string) =>
  id in lateHeadings || name === 'publicAddress' || name === 'tone';

function slotsOf({ slots, values }: Part, list?: string): Part['slots'] {
  // A question that takes text keeps its choices, in case it is switched back.
  if (values.type === 'text') return [];
  if (!list) return slots.toSorted((a, b) => Number(a.name === 'actions') - Number(b.name === 'actions'));
  const names = list === 'vendors' ? ['vendors', 'vendorCategories'] : [list];
  return names.flatMap((name) => slots.filter((slot) => slot.name === name));
}

/** One level: a part's own fields, and its lists. With `list`, the part is the collections. */
export function PartForm({ part, list }: { part: Part; list?: string }): ReactNode {
  const { language } = useEdited();
  const shown = kindOf(part)?.shows;
  const isTop = !part.parent?.part.parent;
  return (
    <>
      <UnsavedNotice besides={part} />
      <Standing part={part} list={list} />
      {language !== 'en' && isTop && (
        <p className={styles.hint}>
          You are editing the {languageTable[language].label}. Pictures, links, order and hiding are shared by
          all languages.
        </p>
      )}
      {part.values.sample === true && language !== 'en' && (
        <Notice kind="info">
          A translation keeps the Sample mark. If you write a real name or quote here, tap “Make it the
          original” under it.
        </Notice>
      )}
      {(list === 'clients' || list === 'vendors') && <LogoDrop owner={part} list={list} />}
      {shown && (
        <Button look="outline" onClick={() => goToList(shown)}>
          <List />
          Edit the list: {slotLabel(shown)}
        </Button>
      )}
      <Fields part={part} only={({ name }) => !isLate(part, name)} />
      {part.values.kind === 'agenda' && <AttractTalks agenda={part} />}
      {slotsOf(part, list).map((slot) => (
        <SlotList key={slot.name} owner={part} slot={slot} />
      ))}
      {part.id in lateHeadings && <h2>{lateHeadings[part.id]}</h2>}
      <Fields part={part} only={({ name }) => isLate(part, name)} />
      <div className={styles.buttons}>
        {!list && <CopyButton part={part} />}
        {!list && <DiscardButton part={part} />}
      </div>
      {isTop && (
        <p className={styles.hint}>
          Changes are saved as you type. In any text, {'{brand}, {phone}, {hotline}, {email} and {address}'}{' '}
          stand for your brand’s own.
        </p>
      )}
    </>
  );
}
