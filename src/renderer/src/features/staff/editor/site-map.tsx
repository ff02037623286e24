import { useMemo, type ReactNode } from 'react';
import { pageTypeOf, type PageType } from '@shared/content/page-types';
import type { Part } from '@shared/content/part';
import { resolve } from '@shared/content/resolve';
import { AddPageButton } from './adding/add-page';
import { HideButton, MoveButtons } from './editing/buttons';
import { pageOf, useEdited } from './editing/content';
import styles from './editing/row.module.css';
import { goToList, goToPart, usePlace } from './editing/place';
import { Row, RowCard } from './editing/row';
import { slotLabel, titleOf } from './editing/wording';

const lists = ['clients', 'vendors', 'testimonials', 'stories', 'resources'];

/** The services are listed with their menu. */
const typeGroups: { type: PageType; title: string; adds: string }[] = [
  { type: 'case-study', title: 'Case studies', adds: 'Add a case study…' },
  { type: 'article', title: 'Articles', adds: 'Add an article…' },
  { type: 'job', title: 'Jobs', adds: 'Add a job…' },
];

const typeOf = ({ values }: Part) => pageTypeOf(String(values.path));

const wasJustLeft = (id: string) => usePlace.getState().leftId === id;

interface RowProps {
  part: Part;
  link?: Part;
  /** A page of clients, quotes, cases or vendors that has none to show. */
  isBare: boolean;
}

function noteOf({ part, link, isBare }: RowProps): string | undefined {
  if (part.goesWith?.isHidden) return `Goes with ${titleOf(part.goesWith)}`;
  if (isBare) return 'Out of the menus while it is empty';
  const isUnlisted = link ? link.isHidden : typeOf(part) === 'service';
  return isUnlisted ? 'Left out of the menu' : undefined;
}

function PartRow(props: RowProps): ReactNode {
  const { part, link } = props;
  return (
    <Row
      name={titleOf(part)}
      note={noteOf(props)}
      part={part}
      autoFocus={wasJustLeft(part.id)}
      onClick={() => goToPart(part)}
    >
      <HideButton part={part} />
      {link && <MoveButtons part={link} />}
    </Row>
  );
}

/** All that can be edited. Pages are grouped and ordered as the main menu has them, and the rest by type. */
export function SiteMap(): ReactNode {
  const { outline } = useEdited();
  const {
    pages = [],
    documents = [],
    navigation = [],
    collections = [],
    leadForm = [],
  } = outline.root.children;
  const main = navigation[0]?.children.main ?? [];
  const menus = [
    { id: 'main', title: 'Pages in the main menu', links: main },
    ...main.map((entry) => ({
      id: entry.id,
      title: `Pages under ${titleOf(entry)}`,
      links: entry.children.items ?? [],
    })),
  ].filter(({ id, links }) => links.length > 0 || id === 'menu.services');
  const listed = new Set(menus.flatMap(({ links }) => links).map((link) => pageOf(link, outline)));
  const unlisted = pages.filter((page) => !listed.has(page));
  const ofType = (type?: PageType) => unlisted.filter((page) => typeOf(page) === type);
  const bare = useMemo(() => resolve(outline).site.pages.filter((page) => page.isUnlisted), [outline]);
  const rowFor = (part: Part, link?: Part) => (
    <PartRow key={(link ?? part).id} part={part} link={link} isBare={bare.some(({ id }) => id === part.id)} />
  );
  const rowsFor = (parts: Part[]) => parts.map((part) => rowFor(part));

  return (
    <div className={styles.columns}>
      <RowCard title="Lists and menus">
        {lists.map((list) => {
          const shown = collections[0]?.children[list]?.filter(({ isHidden }) => !isHidden) ?? [];
          return (
            <Row
              key={list}
              name={slotLabel(list)}
              note={`${shown.length} shown`}
              autoFocus={wasJustLeft(list)}
              onClick={() => goToList(list)}
            />
          );
        })}
        {rowsFor([...navigation, ...leadForm])}
      </RowCard>
      {menus.map(({ id, title, links }) => (
        <RowCard key={id} title={title}>
          {links.map((link) => rowFor(pageOf(link, outline) ?? link, link))}
          {id === 'menu.services' && (
            <>
              {rowsFor(ofType('service'))}
              <AddPageButton first="service" label="Add a service…" />
            </>
          )}
        </RowCard>
      ))}
      {typeGroups.map(({ type, title, adds }) => (
        <RowCard key={type} title={title}>
          {rowsFor(ofType(type))}
          <AddPageButton first={type} label={adds} />
        </RowCard>
      ))}
      <RowCard title="Other pages">{rowsFor([...ofType('blank'), ...ofType(undefined)])}</RowCard>
      <RowCard title="Words of the bundled PDFs">{rowsFor(documents)}</RowCard>
    </div>
  );
}
