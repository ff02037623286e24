import type { ReactNode } from 'react';
import { StartAtBoot } from '@/features/settings/start-at-boot';
import { Button } from '@/ui/button';
import { Actions, Card, Screen } from '@/ui/screen';

export function SettingsSection({ onOpen }: { onOpen: (name: 'Brand') => void }): ReactNode {
  return (
    <Screen title="Settings">
      <Card title="This PC">
        <StartAtBoot />
      </Card>
      <Actions>
        <Button look="outline" onClick={() => onOpen('Brand')}>
          Brand, event and device
        </Button>
      </Actions>
    </Screen>
  );
}
