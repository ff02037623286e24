import { useEffect, type ReactNode } from 'react';
import type { FieldValues } from '@shared/content/set-values';
import { editsOf, type Conflict } from '@shared/content/overlay';
import { Button } from '@/ui/button';
import { Actions, Card, Screen } from '@/ui/screen';
import { Segmented } from '@/ui/toggles';
import { AddPageButton } from './adding/add-page';
import { LanguageSwitch } from './editing/buttons';
import { revertField, setValues } from './editing/changes';
import { ClaimsTab, ReviewOffer } from './claims/claims-tab';
import { useLeft } from './claims/claims-left';
import { useEdited } from './editing/content';
import { RevertEverything } from './editing/discard';
import { GapList } from './gap-list';
import styles from './overview.module.css';
import { SearchButton, SheetButton } from './texts/text-tools';
import { SiteMap } from './site-map';
import { usePlace } from './editing/place';
import { UnsavedNotice } from './editing/standing';
import { UndoRedo } from './editing/undo';
import { fieldLabel, whereIs } from './editing/wording';

const explanations: Record<Conflict['reason'], string> = {
  changed: 'This version of Vitrine changed what you had edited. Visitors still see yours.',
  gone: 'What you edited is not in this version of Vitrine. Your edit is kept, but not shown.',
  invalid: 'Your edit does not fit this version of Vitrine. It is kept, but not shown.',
};

function inWords(field: string, value: unknown): string {
  if (field === 'hidden') return 'You hid it.';
  if (field === 'addedTo') return 'You added it.';
  if (Array.isArray(value)) return 'You changed the order.';
  return typeof value === 'string' ? value : JSON.stringify(value ?? undefined) || 'Nothing';
}

function ConflictCard({ id, field, reason }: Conflict): ReactNode {
  const { outline } = useEdited();
  const part = outline.parts.get(id);
  const mine = editsOf(outline.edits, id)[field]?.value;
  const theirs = part?.fields.some(({ name }) => name === field) ? part.bundled?.[field] : undefined;
  const where = whereIs(part) || id;

  return (
    <Card title={field === 'hidden' || field === 'addedTo' ? where : `${where}: ${fieldLabel(field)}`}>
      <p>{explanations[reason]}</p>
      <dl className={styles.versions}>
        <div>
          <dt>Yours</dt>
          <dd dir="auto">{inWords(field, mine)}</dd>
        </div>
        {(reason === 'changed' || theirs !== undefined) && (
          <div>
            <dt>New</dt>
            <dd>{inWords(field, theirs)}</dd>
          </div>
        )}
      </dl>
      <Actions>
        {reason === 'changed' && (
          <Button
            look="outline"
            onClick={() => setValues({ id }, { [field]: mine } as FieldValues, part?.writtenIn[field])}
          >
            Keep mine
          </Button>
        )}
        <Button look="outline" onClick={() => revertField(id, field)}>
          {reason === 'changed' ? 'Use the new' : 'Discard'}
        </Button>
      </Actions>
    </Card>
  );
}

export function Overview({ onOpenBrand }: { onOpenBrand: () => void }): ReactNode {
  const { outline, languages, gaps } = useEdited();
  const left = useLeft();
  // Once only, or a change of tab would lose the focus to that row.
  useEffect(() => usePlace.setState({ leftId: undefined }), []);
  const { conflicts } = outline;
  const tabs = [
    { value: 'site' as const, label: 'Pages and lists' },
    {
      value: 'samples' as const,
      label: `Still sample or unconfirmed (${left.samples.length + left.open.length})`,
    },
    (languages.length > 1 || gaps.length > 0) && {
      value: 'translations' as const,
      label: `To translate (${gaps.length})`,
    },
    conflicts.length > 0 && { value: 'upgrade' as const, label: `After an upgrade (${conflicts.length})` },
  ].filter((each) => each !== false);
  const chosen = usePlace((place) => place.tab);
  const tab = tabs.some(({ value }) => value === chosen) ? chosen : 'site';
  const tools = (
    <>
      <SearchButton />
      {tab !== 'translations' && <LanguageSwitch />}
      <UndoRedo />
    </>
  );

  return (
    <Screen title="Content" tools={tools}>
      <UnsavedNotice />
      <div className={styles.tabs}>
        <Segmented
          label="View"
          options={tabs}
          value={tab}
          onPress={(value) => usePlace.setState({ tab: value })}
        />
        <Actions>
          <SheetButton />
          {tab === 'site' && <AddPageButton look="primary" />}
        </Actions>
      </div>
      {tab === 'site' && <ReviewOffer left={left} />}
      {tab === 'site' && <SiteMap />}
      {tab === 'samples' && <ClaimsTab left={left} onOpenBrand={onOpenBrand} />}
      {tab === 'translations' && <GapList />}
      {tab === 'upgrade' &&
        conflicts.map((each) => <ConflictCard key={`${each.id} ${each.field}`} {...each} />)}
      <Actions>
        <RevertEverything />
      </Actions>
    </Screen>
  );
}
