import type { ReactNode } from 'react';
import type { Part } from '@shared/content/part';
import { HideButton, MoveButtons } from './buttons';
import { pageOf, useEdited } from './content';
import styles from './overview.module.css';
import { goToList, goToPart, usePlace } from './place';
import { Row, RowCard } from './row';
import { slotLabel, titleOf } from './wording';

const lists = ['clients', 'vendors', 'testimonials', 'stories', 'resources'];

const wasJustLeft = (id: string) => usePlace.getState().leftId === id;

function PartRow({ part, link }: { part: Part; link?: Part }): ReactNode {
  return (
    <Row
      name={titleOf(part)}
      note={link?.isHidden ? 'Left out of the menu' : undefined}
      part={part}
      autoFocus={wasJustLeft(part.id)}
      onClick={() => goToPart(part)}
    >
      <HideButton part={part} />
      {link && <MoveButtons part={link} />}
    </Row>
  );
}

/** All that can be edited. Pages are grouped and ordered as the main menu has them. */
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
  ].filter(({ links }) => links.length > 0);
  const listed = new Set(menus.flatMap(({ links }) => links).map((link) => pageOf(link, outline)));
  const rowsFor = (parts: Part[]) => parts.map((part) => <PartRow key={part.id} part={part} />);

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
          {links.map((link) => (
            <PartRow key={link.id} part={pageOf(link, outline) ?? link} link={link} />
          ))}
        </RowCard>
      ))}
      <RowCard title="Other pages">{rowsFor(pages.filter((page) => !listed.has(page)))}</RowCard>
      <RowCard title="Words of the bundled PDFs">{rowsFor(documents)}</RowCard>
    </div>
  );
}
