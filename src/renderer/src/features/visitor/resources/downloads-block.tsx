import { clsx } from 'clsx';
import { BookOpen } from 'lucide-react';
import { useDeferredValue, useRef, useState, type ReactNode } from 'react';
import type { BlockOf } from '@shared/content/blocks';
import type { ArtName, IconName } from '@shared/content/pictures';
import { Section } from '@/blocks/parts/section';
import { useSite } from '@/domain/site';
import { Art } from '@/blocks/art/art';
import { useT } from '@/platform/language/translate';
import { BrandMark } from '@/domain/brand-mark';
import { buttonClass } from '@/ui/button';
import styles from './downloads.module.css';
import { useFirstPage } from './first-page';
import { usePdf, type Resource } from './resource-file';
import { Viewer } from './viewer';

/** A resource's icon names its subject, and so picks the scene that is on its printed cover. */
const covers: Partial<Record<IconName, { art: ArtName; hue: string }>> = {
  siren: { art: 'incident', hue: 'var(--red)' },
  route: { art: 'zero-trust', hue: 'var(--primary)' },
  'database-backup': { art: 'resilience', hue: 'var(--amber)' },
  radar: { art: 'socaas', hue: 'var(--violet)' },
  cloud: { art: 'cloud', hue: 'var(--blue)' },
  crosshair: { art: 'pentest', hue: 'var(--pink)' },
  'radio-tower': { art: 'telecom', hue: 'var(--green)' },
};

interface CardProps {
  resource: Resource;
  isOpening: boolean;
  action: ReactNode;
  onChoose: () => void;
}

function ResourceCard({ resource, isOpening, action, onChoose }: CardProps): ReactNode {
  const t = useT();
  const { id, title, description, icon, fileName } = resource;
  const { art, hue } = covers[icon] ?? { art: 'library', hue: 'var(--primary)' };
  // Seven scenes would hold up the page's first frame.
  const hasArt = useDeferredValue(true, false);
  const card = useRef<HTMLLIElement>(null);
  const firstPage = useFirstPage(fileName, card);
  return (
    <li ref={card} id={id} className={styles.resource} style={{ '--hue': hue }}>
      {firstPage ? (
        <div className={clsx(styles.cover, styles.firstPage)}>
          <img src={firstPage} alt="" />
        </div>
      ) : (
        <div data-tone="dark" className={clsx(styles.cover, styles.booklet)} aria-hidden>
          <BrandMark />
          <strong>{title}</strong>
          {hasArt && <Art name={art} />}
        </div>
      )}
      <div className={styles.words}>
        <p className={styles.format}>{t('resources.format')}</p>
        <h3>{title}</h3>
        <p className={styles.description}>{description}</p>
        <div className={styles.actions}>
          <button
            type="button"
            aria-label={t('resources.readNamed', { title })}
            aria-haspopup="dialog"
            className={styles.read}
            onClick={onChoose}
          >
            <span className={buttonClass('primary')}>
              <BookOpen />
              {t(isOpening ? 'resources.opening' : 'resources.read')}
            </span>
          </button>
          {action && <div className={styles.action}>{action}</div>}
        </div>
      </div>
    </li>
  );
}

interface Props {
  block: BlockOf<'downloads'>;
  /** Further controls, shown with each resource and in the viewer's bar. */
  actionFor?: (resource: Resource, isBeingRead: boolean) => ReactNode;
}

export function DownloadsBlock({ block, actionFor }: Props): ReactNode {
  const resources = useSite(({ site }) => site.collections.resources);
  const [chosenId, choose] = useState<string>();
  const chosen = resources.find(({ id }) => id === chosenId);
  const close = () => choose(undefined);
  const pdf = usePdf(chosen, close);

  return (
    <Section block={block}>
      <ul className={styles.shelf}>
        {resources.map((resource) => (
          <ResourceCard
            key={resource.id}
            resource={resource}
            isOpening={resource.id === chosen?.id && !pdf}
            action={actionFor?.(resource, false)}
            onChoose={() => choose(resource.id)}
          />
        ))}
      </ul>
      {chosen && pdf && (
        <Viewer resource={chosen} pdf={pdf} action={actionFor?.(chosen, true)} onClose={close} />
      )}
    </Section>
  );
}
