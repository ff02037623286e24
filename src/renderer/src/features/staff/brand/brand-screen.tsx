import type { ClipboardEvent, ReactNode } from 'react';
import { readCoordinates } from '@shared/brand/coordinates';
import { brandSamples } from '@shared/brand/samples';
import { describe } from '@shared/wording/describe';
import { Art } from '@/blocks/art/art';
import { BrandMark, BrandName } from '@/domain/brand-mark';
import { LogoPicker } from '@/domain/logo-picker';
import { useSite } from '@/domain/site';
import { summaryOf, useAutosave } from '@/platform/autosave';
import { Button, buttonClass } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { Card, Screen } from '@/ui/screen';
import styles from './brand.module.css';
import { ColorPicker } from './color-picker';
import { autosave, SettingField } from './setting-field';

const statusText = {
  untouched: 'Changes are saved as you make them.',
  saving: 'Saving…',
  saved: 'Saved',
  invalid: 'The marked fields are not saved.',
  failed: '',
};

function pastePin(event: ClipboardEvent): void {
  const pin = readCoordinates(event.clipboardData.getData('text'));
  if (!pin) return;
  event.preventDefault();
  autosave.type({ 'brand.latitude': String(pin.latitude), 'brand.longitude': String(pin.longitude) });
}

export function BrandScreen({ map }: { map: ReactNode }): ReactNode {
  const settings = useSite((view) => view.settings);
  const { state, failure } = summaryOf(useAutosave(autosave));
  const stillSample = brandSamples(settings).map(({ name }) => name.toLowerCase());
  const { 'brand.phone': phone, 'brand.hotline': hotline } = settings;

  return (
    <Screen
      title="Brand"
      tools={
        <p role="status" className={styles.status}>
          {statusText[state]}
        </p>
      }
    >
      {failure && (
        <Notice
          kind="failure"
          action={
            <Button look="outline" onClick={() => void autosave.save()}>
              Try again
            </Button>
          }
        >
          The changes are not saved: {describe(failure)}.
        </Notice>
      )}
      <div className={styles.cards}>
        <Card title="Name and logo">
          <SettingField setting="brand.name" />
          <LogoPicker
            addLabel="Add your logo…"
            hasLogo={settings['brand.logo'] !== ''}
            onChange={(url = '') => autosave.type({ 'brand.logo': url })}
          />
          <p>
            A transparent PNG or SVG looks best. A wide logo is shown in place of the name. With no logo, your
            initial stands in.
          </p>
        </Card>
        <Card title="Preview">
          <Preview />
          {stillSample.length > 0 && <p>Still the sample’s: {stillSample.join(', ')}.</p>}
        </Card>
        <Card title="Colour" className={styles.wide}>
          <ColorPicker />
        </Card>
        <Card title="Contact details" className={styles.wide}>
          <div className={styles.pair}>
            <SettingField setting="brand.phone" inputMode="tel" />
            <SettingField
              setting="brand.hotline"
              inputMode="tel"
              placeholder="Same as phone"
              shown={hotline === phone ? '' : hotline}
            />
            <SettingField setting="brand.email" inputMode="email" />
            <SettingField setting="brand.social" inputMode="url" placeholder="None" />
          </div>
          <SettingField setting="brand.address" />
        </Card>
        <Card title="This stand" className={styles.short}>
          <SettingField setting="event.name" />
          <SettingField setting="device.name" />
          <p>Both are stored with each new lead. The event’s name also opens each tour.</p>
        </Card>
        <Card title="Map pin" className={styles.short}>
          <div className={styles.pair}>
            <SettingField setting="brand.latitude" onPaste={pastePin} />
            <SettingField setting="brand.longitude" onPaste={pastePin} />
          </div>
          <p>Paste a pair such as 36.8, 10.2 into either field.</p>
        </Card>
        <div data-branded className={styles.map}>
          {map}
        </div>
      </div>
    </Screen>
  );
}

/** The brand on each kind of band that it stands on. */
function Preview(): ReactNode {
  return (
    <div role="img" aria-label="The logo and colour on navy and on paper" className={styles.preview}>
      {(['dark', 'light'] as const).map((tone) => (
        <div key={tone} data-branded data-tone={tone}>
          <p>
            <BrandMark />
            <BrandName />
          </p>
          <span className={buttonClass('primary')}>Get in touch</span>
          {tone === 'dark' && <Art name="socaas" />}
        </div>
      ))}
    </div>
  );
}
