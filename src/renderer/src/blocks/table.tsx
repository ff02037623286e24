import type { ReactNode } from 'react';
import type { BlockOf } from '@shared/content/blocks';
import { Section } from './parts/section';
import styles from './table.module.css';

export function Table({ block }: { block: BlockOf<'table'> }): ReactNode {
  return (
    <Section block={block}>
      <table className={styles.table} aria-label={block.title}>
        <thead>
          <tr>
            {block.columns.map(({ id, text }) => (
              <th key={id} scope="col">
                {text}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {block.rows.map(({ id, cells: [first, ...others] }) => (
            <tr key={id} id={id}>
              <th scope="row">{first?.text}</th>
              {others.map((cell, index) => (
                <td key={cell.id} data-column={block.columns[index + 1]?.text}>
                  {cell.text}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}
