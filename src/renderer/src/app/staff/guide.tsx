import { useEffect, type ReactNode } from 'react';
import { IdleWarning } from '@/domain/idle-warning';
import { useSite } from '@/domain/site';
import { ChooseCard, LatestImport } from '@/features/staff/packs/apply-pack';
import { PackPreview, usePackChoice } from '@/features/staff/packs/pack-preview';
import { NewPinButton } from '@/features/staff/pin/pin-buttons';
import { DisplayPicker, StartAtBoot } from '@/features/staff/settings/machine-settings';
import { TypedSetting, typedSettings } from '@/features/staff/settings/setting-fields';
import { GuideFrame, type Step } from '@/features/staff/setup/guide-frame';
import { Summary } from '@/features/staff/setup/summary';
import { call } from '@/platform/ipc/call';
import { Button } from '@/ui/button';
import { GuideSealing } from './guide-sealing';
import { goToGuideStep, openSection, type GuidePlace } from './place';

const pinStep: Step = {
  name: 'PIN',
  title: 'The staff PIN is set',
  text: 'On the stand, staff hold the logo for 3 seconds and enter it. It opens the leads and all settings.',
  content: (
    <div>
      <NewPinButton of="staff">Change the staff PIN…</NewPinButton>
    </div>
  ),
};

function usePackStep(): Step {
  const { chosen, choose } = usePackChoice();
  return {
    name: 'Content',
    title: 'Load your content',
    text: 'A content pack holds your brand, pages and tours. If you have none, touch Next.',
    isAsking: chosen !== undefined,
    content: chosen ? (
      <PackPreview {...chosen} />
    ) : (
      <>
        <LatestImport />
        <ChooseCard onChoose={choose} />
      </>
    ),
  };
}

/** After the pack, which brings an event's name of its own. */
const laterSteps: Step[] = [
  {
    name: 'Names',
    title: 'Name the event and this device',
    text: 'Both are stored with each lead, so that you can tell later where it came from.',
    content: (
      <>
        <TypedSetting setting="event.name" hint="Use the same name on every unit of the show." />
        <TypedSetting setting="device.name" hint="Give each unit its own, such as Left totem." />
      </>
    ),
    finish: async () =>
      (await Promise.all((['event.name', 'device.name'] as const).map(typedSettings.finish))).every(Boolean),
  },
  {
    name: 'Display',
    title: 'Choose the visitors’ display',
    text: 'The kiosk fills the display that you choose. This guide stays where it is.',
    content: <DisplayPicker />,
  },
  {
    name: 'Start-up',
    title: 'Should the kiosk start by itself?',
    text: 'It should, if you will not be there when the PC is switched on.',
    content: <StartAtBoot />,
  },
  {
    name: 'Done',
    title: 'The stand is set up',
    text: 'To come back, hold the logo for 3 seconds, enter the PIN and open Settings.',
    content: (
      <>
        <Summary />
        <GuideSealing />
      </>
    ),
  },
];

export function Guide({ opening, step }: GuidePlace): ReactNode {
  const isKiosk = useSite(({ kiosk }) => kiosk);
  useEffect(() => void call('notes.set', { guideStep: step }), [step]);

  /** Any other way out leaves the guide to be resumed. */
  const endThen = (go: () => unknown) => () => void call('notes.set', { guideStep: null }).then(go);
  const openStand = () => (isKiosk ? call('staff.close') : call('kiosk.switch', { isOn: true }));
  const afterSkipping = {
    first: openStand,
    again: () => openSection('Settings'),
    resumed: () => openSection('Leads'),
  };
  return (
    <>
      {isKiosk && (
        <IdleWarning
          title="The guide is about to close. Touch the screen to keep it open."
          text="To carry on from this step later, hold the logo for 3 seconds and enter the PIN."
        />
      )}
      <GuideFrame
        steps={[pinStep, usePackStep(), ...laterSteps]}
        current={step}
        onGo={goToGuideStep}
        onSkip={endThen(afterSkipping[opening])}
        ending={
          <>
            <Button look="outline" onClick={endThen(() => openSection('Ready'))}>
              Check that it is ready
            </Button>
            <Button onClick={endThen(openStand)}>Open the stand</Button>
          </>
        }
      />
    </>
  );
}
