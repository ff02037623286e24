import { ArrowLeft } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { leadFormId } from '@shared/content/lead-form';
import type { Part } from '@shared/content/part';
import { languageTable } from '@shared/language';
import { showSiteIn } from '@/domain/site';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { Screen } from '@/ui/screen';
import { finishTyping, toggleHidden } from './changes';
import { EditedContext, isEdited, useEdited, useEditedFromMain } from './content';
import { Fields } from './fields';
import { SlotList } from './slot-list';
import { LanguageSwitch, RevertAll, UndoRedo } from './buttons';
import { Overview } from './overview';
import { goToOverview, usePlace } from './place';
import { Preview, type SiteViews } from './preview';
import { LogoDrop } from './upload-controls';
import { slotLabel, titleOf } from './wording';
import styles from './workbench.module.css';

const revertibles: Record<string, string> = {
  pages: 'this page',
  documents: 'this PDF',
  navigation: 'the menus',
  leadForm: 'this form',
};

/** Above the fields of what is not a page. */
const fieldHeadings: Record<string, string> = {
  navigation: 'In the footer',
  [leadFormId]: 'Notice and consent',
};

/** Categories are edited with the vendors that they group. */
const slotsOf = (list: string) => (list.startsWith('vendor') ? ['vendors', 'vendorCategories'] : [list]);

/** The form beside its preview. */
function Workbench({ part, list, views }: { part: Part; list?: string; views: SiteViews }): ReactNode {
  const { outline, language } = useEdited();
  const names = list ? slotsOf(list) : part.slots.map(({ name }) => name);
  const [first = ''] = names;
  const revertible = revertibles[part.parent?.slot.name ?? ''];

  const tools = (
    <>
      <Button look="outline" className={styles.back} autoFocus onClick={goToOverview}>
        <ArrowLeft />
        All content
      </Button>
      <LanguageSwitch />
      <UndoRedo />
      {revertible && <RevertAll part={part} what={revertible} isEdited={isEdited(part, outline.edits)} />}
    </>
  );
  const show = (
    <Button look="outline" onClick={() => toggleHidden(part)}>
      Show it
    </Button>
  );

  return (
    <Screen title={list ? slotLabel(first) : titleOf(part)} tools={tools} className={styles.screen}>
      <div className={styles.panes}>
        <section aria-label="Form" className={styles.form}>
          {language !== 'en' && (
            <p className={styles.hint}>
              You are editing the {languageTable[language].label}. Pictures, links, order and hiding are
              shared by all languages.
            </p>
          )}
          {part.isHidden && (
            <Notice kind="info" action={show}>
              This page is hidden from visitors.
            </Notice>
          )}
          {(first === 'clients' || first === 'vendors') && <LogoDrop owner={part} list={first} />}
          {names
            .flatMap((name) => part.slots.filter((slot) => slot.name === name))
            .map((slot) => (
              <SlotList key={slot.name} owner={part} slot={slot} />
            ))}
          {part.fields.length > 0 && (
            <>
              <h2>{fieldHeadings[part.id] ?? 'In search results and lists'}</h2>
              <Fields part={part} />
            </>
          )}
          <p className={styles.hint}>
            Changes are saved as you type. In any text, {'{brand}, {phone}, {hotline}, {email} and {address}'}{' '}
            stand for your brand’s own.
          </p>
        </section>
        <Preview part={part} list={list && first} views={views} />
      </div>
    </Screen>
  );
}

interface Props {
  views: SiteViews;
  onOpenBrand: () => void;
}

export function EditorScreen({ views, onOpenBrand }: Props): ReactNode {
  const edited = useEditedFromMain();
  const subject = usePlace((place) => place.subject);

  // On the way in too: words that were saved after an unlock would hide a later change to their field.
  useEffect(() => {
    void finishTyping();
    return () => void finishTyping();
  }, []);

  // The preview's menus and lists read this window's site.
  const language = edited?.language ?? 'en';
  useEffect(() => {
    void showSiteIn(language);
    return () => void showSiteIn('en');
  }, [language]);

  if (!edited) return null;
  const part = subject && edited.outline.parts.get(subject.id);
  return (
    <EditedContext value={edited}>
      {part ? (
        <Workbench key={subject.list ?? part.id} part={part} list={subject.list} views={views} />
      ) : (
        <Overview onOpenBrand={onOpenBrand} />
      )}
    </EditedContext>
  );
}
