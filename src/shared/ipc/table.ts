import { z } from 'zod';
import type { Result } from '../result';
import type { Announcement, Announcements } from './announcements';
import { captureChannels } from './capture';
import { deskChannels } from './desk';
import { followUpChannels } from './follow-up';
import { handBackChannels } from './hand-back';
import { packChannels } from './packs';
import { personChannels } from './person';
import { rightsChannels } from './rights';
import { evenSealed } from './rule';
import { peopleTableChannels } from './people-table';
import { editorChannels, siteChannels } from './site';
import { sealingChannels } from './sealing';
import { staffChannels } from './staff';
import { notesChannels } from './staff-notes';
import { syncChannels } from './sync';
import { textsChannels } from './texts';
import { tourChannels } from './tours';
import { videoChannels } from './videos';

/** Every call that a window can make. */
export const channels = {
  ...deskChannels,
  ...followUpChannels,
  ...personChannels,
  ...rightsChannels,
  ...peopleTableChannels,
  ...tourChannels,
  ...handBackChannels,
  ...evenSealed({
    ...siteChannels,
    ...staffChannels,
    ...notesChannels,
    ...captureChannels,
    ...editorChannels,
    ...textsChannels,
    ...packChannels,
    ...videoChannels,
    ...sealingChannels,
    ...syncChannels,
  }),
};

export type Channel = keyof typeof channels;
export type Input<Name extends Channel> = z.input<(typeof channels)[Name]['input']>;
export type CheckedInput<Name extends Channel> = z.output<(typeof channels)[Name]['input']>;
export type Output<Name extends Channel> = z.output<(typeof channels)[Name]['output']>;

type AsResult<Value> = [Value] extends [{ ok: true; value: unknown } | { ok: false; error: unknown }]
  ? Value
  : { ok: true; value: Value };

/** What a call comes to. It may be overtaken by the PIN's lock, need the passphrase, or break in main. */
export type Answer<Name extends Channel> =
  AsResult<Output<Name>> | Extract<Result<never, 'locked' | 'sealed' | 'no-answer'>, { ok: false }>;

/** What a call gives when it succeeds. */
export type Value<Name extends Channel> = Extract<Answer<Name>, { ok: true; value: unknown }>['value'];

export const callOptions = z.object({
  /** 2 is an `Answer`. Programs that ask for no version get the answers of the first release. */
  version: z.literal([1, 2]).default(1),
  /** Comes back in each `desk.progressed` of this call. */
  job: z.uuid().optional(),
});

/** All that the preload gives a page, as `window.vitrine`. */
export interface Bridge {
  invoke: (channel: Channel, input?: unknown, options?: z.input<typeof callOptions>) => Promise<unknown>;
  subscribe: <Name extends Announcement>(
    announcement: Name,
    listener: (data: Announcements[Name]) => void,
  ) => () => void;
}
