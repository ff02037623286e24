import { clsx } from 'clsx';
import { Siren } from 'lucide-react';
import { lazy, Suspense, type ReactNode } from 'react';
import type { BlockOf } from '@shared/content/blocks';
import layout from '@/blocks/parts/layout.module.css';
import { Section } from '@/blocks/parts/section';
import { IconTile } from '@/blocks/parts/text';
import { useSite } from '@/lib/site';
import { t } from '@/lib/translate';
import { buttonClass } from '@/ui/button';
import { QrCode } from '@/ui/qr-code';
import { SiteLink } from '@/ui/site-link';
import { ContactForm } from './contact-form';
import styles from './contact.module.css';

const Coastline = lazy(() => import('./coastline'));

const details = [
  ['address', 'map-pin'],
  ['phone', 'phone'],
  ['email', 'mail'],
] as const;

function OfflineMap(): ReactNode {
  const { 'brand.latitude': latitude, 'brand.longitude': longitude } = useSite(({ settings }) => settings);
  return (
    <div data-tone="dark" className={styles.map}>
      <svg
        role="img"
        aria-label={t('contact.map')}
        viewBox="-300 -220 600 440"
        preserveAspectRatio="xMidYMid slice"
      >
        <Suspense>
          <Coastline latitude={latitude} longitude={longitude} />
        </Suspense>
        <circle r="30" className={styles.halo} />
        <path
          d="M0 0C-7-13-17-21-17-33a17 17 0 0 1 34 0C17-21 7-13 0 0m0-26a7 7 0 1 0-.1 0"
          className={styles.pin}
        />
      </svg>
      <p>
        <QrCode text={`geo:${latitude},${longitude}`} label={t('contact.directionsCode')} />
        {t('contact.directions')}
      </p>
    </div>
  );
}

export function ContactBlock({ block }: { block: BlockOf<'contact'> }): ReactNode {
  const { settings, site } = useSite();
  return (
    <Section block={block}>
      <div className={styles.contact}>
        <div className={clsx(layout.box, styles.card)}>
          <header>
            <h2>{t('contact.formTitle')}</h2>
            <p>{t('contact.requiredNote')}</p>
          </header>
          <ContactForm />
        </div>
        <div className={styles.aside}>
          <div className={clsx(layout.box, styles.card)}>
            <h2>{t('contact.details')}</h2>
            {details.map(([name, icon]) => (
              <address key={name} className={styles.detail}>
                <IconTile name={icon} />
                <p>
                  <span>{t(`contact.${name}`)}</span> {settings[`brand.${name}`]}
                </p>
              </address>
            ))}
            {site.navigation.emergency && (
              <SiteLink link={site.navigation.emergency} className={buttonClass('danger')}>
                <Siren />
                {t('blocks.hotline')}
              </SiteLink>
            )}
          </div>
          <OfflineMap />
        </div>
      </div>
    </Section>
  );
}
