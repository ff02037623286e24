import { useState, type ReactNode } from 'react';
import type { Block } from '@shared/content/blocks';
import type { Page } from '@shared/content/site';
import { useSite } from '@/lib/site';
import { t } from '@/lib/translate';
import { PrintedBlock } from './printed-block';
import styles from './sheets.module.css';

/** Deals the blocks in `area` onto as many sheets as they need. None is ever split. */
function paginate(area: HTMLElement, blocks: Block[]): Block[][] {
  const room = area.clientHeight;
  const gap = parseFloat(getComputedStyle(area).rowGap);
  const sheets: Block[][] = [];
  let left = 0;
  for (const [index, block] of blocks.entries()) {
    const box = area.children[index] as HTMLElement;
    // The cover's margin is negative, as it runs off the top of the paper.
    const height = box.offsetHeight + parseFloat(getComputedStyle(box).marginBlockStart);
    if (height > room) throw new Error(`The block ${block.id} is taller than a sheet`);
    if (height > left) {
      sheets.push([]);
      left = room;
    }
    sheets.at(-1)?.push(block);
    left -= height + gap;
  }
  return sheets;
}

/** A document as A4 sheets. Everything goes on one at first, to be measured. */
export function Sheets({ content: { title, blocks } }: { content: Page }): ReactNode {
  const brand = useSite(({ settings }) => settings['brand.name']);
  const [sheets, setSheets] = useState<Block[][]>();

  function measure(area: HTMLElement | null): void {
    if (area && !sheets) setSheets(paginate(area, blocks));
  }

  return (
    <main aria-busy={!sheets}>
      {(sheets ?? [blocks]).map((sheet, index, all) => (
        <div key={index} data-tone="light" className={styles.sheet}>
          <div ref={measure} className={styles.area}>
            {sheet.map((block) => (
              <PrintedBlock key={block.id} block={block} />
            ))}
          </div>
          <footer className={styles.footer}>
            <strong>{brand}</strong>
            <span>{title}</span>
            <span>{t('resources.position', { current: index + 1, total: all.length })}</span>
          </footer>
        </div>
      ))}
    </main>
  );
}
