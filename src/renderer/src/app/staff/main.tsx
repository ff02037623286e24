import { call, read, subscribe } from '@/platform/ipc/call';
import '@/platform/zod-without-eval';
import '@/styles/base.css';
import { IsWatched } from '@/ui/staff-only';
import { Button } from '@/ui/button';
import { FailedWindow } from '../dead-end';
import { mount } from '../mount';
import { recallNotes } from './notes';
import { setLevel, usePlace } from './place';
import { StaffApp } from './staff-app';

const kiosk = await read('kiosk.status');
if (usePlace.getState().level === 'admin') await recallNotes();
const close = () => void call('staff.close');

// An abandoned guide gives the screen back to the visitors.
subscribe('staff.locked', () => (kiosk.isOn && usePlace.getState().guide ? close() : setLevel('anyone')));

mount(
  <IsWatched value={kiosk.isOn}>
    <StaffApp kiosk={kiosk} />
  </IsWatched>,
  (failure) => (
    <FailedWindow {...failure}>
      <Button look="outline" onClick={close}>
        Close
      </Button>
    </FailedWindow>
  ),
);
