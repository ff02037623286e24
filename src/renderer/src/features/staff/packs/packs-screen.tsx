import { Save } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { defaultPackName, maxPackName, packName } from '@shared/ipc/packs';
import { worded } from '@shared/wording/describe';
import { SaveDialog } from '@/domain/save-dialog';
import { useSite } from '@/domain/site';
import { call } from '@/platform/ipc/call';
import { Button } from '@/ui/button';
import { TextField } from '@/ui/field';
import { Actions, Card, Screen } from '@/ui/screen';
import { ChooseCard, LatestImport } from './apply-pack';
import { PackPreview, usePackChoice } from './pack-preview';
import styles from './packs.module.css';

function SavePackDialog({ onClose }: { onClose: () => void }): ReactNode {
  const usualName = useSite(({ settings }) => defaultPackName(settings));
  const [typed, setTyped] = useState(usualName);
  const name = packName.safeParse(typed).data ?? usualName;
  return (
    <SaveDialog
      title="Save a pack"
      text="It holds no leads, no PINs and no tours that were built for a lead."
      save={(destination, onProgress) => call('packs.save', { ...destination, name }, onProgress)}
      describe={(saved) => ({
        headline: 'Saved the pack',
        ...worded(saved),
        isPartial: saved.notices.length > 0,
      })}
      onClose={onClose}
    >
      <TextField
        label="Name of the pack"
        dir="auto"
        value={typed}
        placeholder={usualName}
        maxLength={maxPackName}
        hint={<p className={styles.hint}>Each kiosk that has the pack shows this name, with today’s date.</p>}
        onChange={({ target }) => setTyped(target.value)}
      />
    </SaveDialog>
  );
}

function SaveCard(): ReactNode {
  const [isSaving, setSaving] = useState(false);
  return (
    <Card title="Copy this kiosk">
      <p>
        A pack is one file with this kiosk's brand, pages, pictures, PDFs, videos, tours and show settings.
        Apply it on your other kiosks to make them look the same.
      </p>
      <Actions>
        <Button onClick={() => setSaving(true)}>
          <Save />
          Save a pack…
        </Button>
      </Actions>
      {isSaving && <SavePackDialog onClose={() => setSaving(false)} />}
    </Card>
  );
}

export function PacksScreen(): ReactNode {
  const { chosen, choose } = usePackChoice();
  return (
    <Screen title="Content packs">
      {chosen ? (
        <PackPreview {...chosen} />
      ) : (
        <>
          <LatestImport />
          <div className={styles.cards}>
            <SaveCard />
            <ChooseCard onChoose={choose} />
          </div>
        </>
      )}
    </Screen>
  );
}
