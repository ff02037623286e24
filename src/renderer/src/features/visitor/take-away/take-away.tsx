import { QrCode as QrIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { BlockOf } from '@shared/content/blocks';
import { providerVcard } from '@shared/brand/provider-vcard';
import { Section } from '@/blocks/parts/section';
import { useSite } from '@/domain/site';
import { useT } from '@/platform/language/translate';
import { BrandMark } from '@/domain/brand-mark';
import { Button } from '@/ui/button';
import { Dialog, DialogHeading } from '@/ui/dialog';
import { QrCode } from '@/ui/qr-code';
import { TypedText } from '@/ui/typed-text';
import styles from './take-away.module.css';

function BusinessCard(): ReactNode {
  const t = useT();
  const { settings } = useSite();
  return (
    <div data-tone="dark" className={styles.card}>
      <QrCode text={providerVcard(settings)} label={t('takeAway.code')} />
      <address>
        <BrandMark />
        <strong>
          <TypedText text={settings['brand.name']} />
        </strong>
        <span>
          <TypedText text={settings['brand.phone']} />
        </span>
        <span>
          <TypedText text={settings['brand.email']} />
        </span>
      </address>
    </div>
  );
}

export function TakeAwayBlock({ block }: { block: BlockOf<'take-away'> }): ReactNode {
  return (
    <Section block={block} beside>
      <BusinessCard />
    </Section>
  );
}

export function TakeAwayButton(): ReactNode {
  const t = useT();
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button look="outline" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <QrIcon />
        {t('takeAway.open')}
      </Button>
      {isOpen && (
        <Dialog label={t('takeAway.title')} onClose={close}>
          <div className={styles.dialog}>
            <DialogHeading title={t('takeAway.title')} text={t('takeAway.hint')} onClose={close} />
            <BusinessCard />
          </div>
        </Dialog>
      )}
    </>
  );
}
