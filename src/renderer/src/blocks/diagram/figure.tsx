import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BlockOf } from '@shared/content/blocks';
import { useT } from '@/platform/language/translate';
import { Icon } from '@/ui/icon';
import { CommandCentre, screenAreas } from '../art/command-centre';
import flow from './flow.module.css';
import layers from './layers.module.css';
import matrix from './matrix.module.css';
import scene from './scene.module.css';
import wheel from './wheel.module.css';

type DiagramNode = BlockOf<'diagram'>['items'][number];

interface FigureProps {
  block: BlockOf<'diagram'>;
  chosenIndex: number;
  /** Makes a button choose its node. */
  buttonFor: (node: DiagramNode) => { type: 'button'; 'aria-pressed': boolean; onClick: () => void };
}

/** The signal is lit as far as the chosen stage. */
function Flow({ block, chosenIndex, buttonFor }: FigureProps): ReactNode {
  return (
    <ol className={flow.flow}>
      {block.items.map((node, index) => (
        <li key={node.id} data-reached={index <= chosenIndex}>
          <button {...buttonFor(node)}>
            <span>
              <Icon name={node.icon} />
            </span>
            {node.title}
          </button>
        </li>
      ))}
    </ol>
  );
}

/** Domes over what they protect. The inner ones lie on top, and a touch anywhere on a dome presses its button. */
function Layers({ block, buttonFor }: FigureProps): ReactNode {
  return (
    <div className={layers.layers} style={{ '--count': block.items.length }}>
      {block.items.map((node, depth) => (
        <div key={node.id} className={layers.dome} style={{ '--depth': depth }}>
          <button {...buttonFor(node)}>
            <Icon name={node.icon} />
            <span>{node.title}</span>
          </button>
        </div>
      ))}
      <p className={layers.core} style={{ '--depth': block.items.length }}>
        <ShieldCheck />
        {block.centre}
      </p>
    </div>
  );
}

/** Each screen on the command centre's wall is a button. */
function Scene({ block, buttonFor }: FigureProps): ReactNode {
  return (
    <div data-tone="dark" className={scene.scene}>
      <CommandCentre />
      {block.items.map((node, index) => {
        const area = screenAreas[index];
        if (!area) return null;
        const { left, top, width, height } = area;
        return (
          <button
            key={node.id}
            {...buttonFor(node)}
            style={{ insetInlineStart: `${left}%`, top: `${top}%`, width: `${width}%`, height: `${height}%` }}
          >
            <span>
              <Icon name={node.icon} />
              <span className={scene.title}>{node.title}</span>
            </span>
          </button>
        );
      })}
    </div>
  );
}

/** A heat map of risks. */
function Matrix({ block, buttonFor }: FigureProps): ReactNode {
  const t = useT();
  return (
    <div className={matrix.matrix}>
      <p className={matrix.likelihood}>{t('blocks.matrix.likelihood')}</p>
      <div className={matrix.cells}>
        {block.items.map((node) => (
          <button key={node.id} {...buttonFor(node)}>
            <Icon name={node.icon} />
            {node.title}
          </button>
        ))}
      </div>
      <p className={matrix.impact}>{t('blocks.matrix.impact')}</p>
    </div>
  );
}

/** In hundredths of the figure's width. */
const radius = 36;

/** Nodes round a centre: joined to it by spokes in a hub, and to each other by arrows in a cycle. */
function Wheel({ block, chosenIndex, buttonFor }: FigureProps): ReactNode {
  const step = 360 / block.items.length;
  return (
    <div className={wheel.wheel} data-layout={block.layout} style={{ '--radius': `${radius}cqi` }}>
      <svg aria-hidden viewBox="-50 -50 100 100" className={wheel.lines}>
        <circle r={radius} className={wheel.rim} />
        <circle r={19} className={wheel.halo} />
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
      <p className={wheel.centre}>{block.centre ?? <ShieldCheck />}</p>
      {block.items.map((node, index) => (
        <button
          key={node.id}
          {...buttonFor(node)}
          className={wheel.node}
          data-lit={node.lit}
          style={{ '--angle': `${index * step}deg` }}
        >
          <Icon name={node.icon} />
          <span>{node.title}</span>
        </button>
      ))}
    </div>
  );
}

const figures = { hub: Wheel, cycle: Wheel, layers: Layers, flow: Flow, scene: Scene, matrix: Matrix };

interface Props {
  block: BlockOf<'diagram'>;
  chosenId: string | undefined;
  onChoose: (nodeId: string) => void;
}

/** A diagram's drawing, on a page or on a slide. Each of its nodes is a button. */
export function Figure({ block, chosenId, onChoose }: Props): ReactNode {
  const Drawing = figures[block.layout];
  return (
    <Drawing
      block={block}
      chosenIndex={block.items.findIndex(({ id }) => id === chosenId)}
      buttonFor={({ id }) => ({
        type: 'button',
        'aria-pressed': id === chosenId,
        onClick: () => onChoose(id),
      })}
    />
  );
}
