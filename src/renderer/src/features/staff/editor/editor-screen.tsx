import { useEffect, useLayoutEffect, type ReactNode } from 'react';
import { showSiteIn } from '@/domain/site';
import { ViewsContext } from './adding/miniature';
import { finishTyping } from './editing/changes';
import { EditedContext, useEditedFromMain } from './editing/content';
import { Overview } from './overview';
import { arriveAt, usePlace } from './editing/place';
import type { SiteViews } from './preview/preview';
import { useUndoKeys } from './editing/undo';
import { Workbench } from './workbench';

interface Props {
  views: SiteViews;
  onOpenBrand: () => void;
}

export function EditorScreen({ views, onOpenBrand }: Props): ReactNode {
  const edited = useEditedFromMain();
  const { subject, openId, wanted } = usePlace();
  const outline = edited?.outline;
  useUndoKeys();

  // On the way in too: words that were saved after an unlock would hide a later change to their field.
  useEffect(() => {
    void finishTyping();
    return () => void finishTyping();
  }, []);

  useLayoutEffect(() => {
    if (wanted && outline) arriveAt(wanted, outline);
  }, [wanted, outline]);

  // The preview's menus and lists read this window's site.
  const language = edited?.language ?? 'en';
  useEffect(() => {
    void showSiteIn(language);
    return () => void showSiteIn('en');
  }, [language]);

  if (!edited) return null;
  const { parts } = edited.outline;
  const top = subject && parts.get(subject.id);
  return (
    <EditedContext value={edited}>
      <ViewsContext value={views}>
        {top ? (
          <Workbench top={top} part={parts.get(openId ?? '') ?? top} list={subject.list} views={views} />
        ) : (
          <Overview onOpenBrand={onOpenBrand} />
        )}
      </ViewsContext>
    </EditedContext>
  );
}
