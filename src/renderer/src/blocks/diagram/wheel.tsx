import type { ReactNode } from 'react';
import { Icon } from '@/ui/icon';
import type { FigureProps } from './figure';
import styles from './wheel.module.css';

/** In hundredths of the figure's width. */
const radius = 36;

/** Nodes round a centre: joined to it by spokes in a hub, and to each other by arrows in a cycle. */
export function Wheel({ block, chosenIndex, buttonFor }: FigureProps): ReactNode {
  const step = 360 / block.items.length;
  return (
    <div className={styles.wheel} data-layout={block.layout} style={{ '--radius': `${radius}cqi` }}>
      <svg aria-hidden viewBox="-50 -50 100 100" className={styles.lines}>
        <circle r={radius} className={styles.rim} />
        <circle r={19} className={styles.halo} />
        {block.items.map(({ id }, index) => (
          <g key={id} transform={`rotate(${index * step})`} data-chosen={index === chosenIndex}>
            {block.layout === 'hub' ? (
              <line y2={-radius} />
            ) : (
              <>
                <circle r={radius} pathLength={360} strokeDasharray={`${step} 360`} transform="rotate(-90)" />
                <path
                  d="M-1.6-2.4 1.6 0l-3.2 2.4"
                  transform={`rotate(${step / 2}) translate(0 ${-radius})`}
                />
              </>
            )}
          </g>
        ))}
      </svg>
      <p className={styles.centre}>{block.centre}</p>
      {block.items.map((node, index) => (
        <button
          key={node.id}
          {...buttonFor(node)}
          className={styles.node}
          data-lit={node.lit}
          style={{ '--angle': `${index * step}deg` }}
        >
          <Icon name={node.icon} />
          {node.title}
        </button>
      ))}
    </div>
  );
}
