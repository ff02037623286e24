import { z } from 'zod';
import { destination, savedFile } from '../desk/channels';
import { forAdmin, nothing, ruleFor } from '../ipc-rule';
import { doorsReport, handsOnResults } from './report';

/** The part of the IPC table for "Ready for doors". */
export const doorsChannels = {
  'doors.check': forAdmin(nothing, doorsReport),
  'doors.saveSupport': forAdmin(destination.extend({ handsOn: handsOnResults }), savedFile),
  /** For the touch test. It needs no PIN, because the idle lock may end the test. */
  'doors.fillScreen': ruleFor(['staff'], 'anyone')(z.object({ isOn: z.boolean() }), nothing),
};
