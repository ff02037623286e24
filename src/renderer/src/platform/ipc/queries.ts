import {
  keepPreviousData,
  QueryCache,
  QueryClient,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { toast } from 'sonner';
import type { Announcement } from '@shared/ipc/announcements';
import type { Channel, Value } from '@shared/ipc/table';
import type { Coded } from '@shared/result';
import { read, subscribe, type Arguments } from './call';

/** The announcement after which each answer is out of date. */
const renewedBy: Partial<Record<Channel, Announcement>> = {
  'leads.countExport': 'leads.changed',
  'desk.overview': 'leads.changed',
  'desk.safekeeping': 'leads.changed',
  'table.people': 'leads.changed',
  'desk.lead': 'leads.changed',
  'desk.report': 'leads.changed',
  'desk.audit': 'leads.changed',
  'handBack.check': 'leads.changed',
  'followUp.plan': 'leads.changed',
  'followUp.facts': 'leads.changed',
  'desk.latestList': 'leads.changed',
  'capture.view': 'capture.changed',
  'shift.view': 'shift.changed',
  'quit.question': 'quit.asked',
  'tours.list': 'tours.changed',
  'tours.decks': 'tours.changed',
  'packs.latest': 'site.changed',
  'packs.inPlace': 'site.changed',
  'notes.firstSteps': 'packs.saved',
  'setup.problems': 'site.changed',
  'sealing.access': 'sealing.changed',
  'sealing.status': 'leads.changed',
  'stand.view': 'stand.changed',
  'stand.watched': 'stand.changed',
  'stand.alerts': 'stand.alerted',
  'sync.fleet': 'sync.changed',
};

/** Nothing announces what is plugged in, or how far a copy in the background is. */
const polled: Channel[] = [
  'desk.drives',
  'desk.videoBackup',
  'packs.onDrives',
  'setup.displays',
  'sync.onDrives',
];
const pollMs = 2000;

export const queries = new QueryClient({
  // An answer goes with the last screen that shows it, so the lock leaves nothing for the next PIN to see.
  defaultOptions: {
    queries: { gcTime: 0, retry: false, networkMode: 'always', refetchOnWindowFocus: false },
  },
  queryCache: new QueryCache({
    onError({ cause }) {
      if ((cause as Coded | undefined)?.code !== 'no-answer') return;
      toast.error('Something went wrong', {
        id: 'broken-call',
        description: 'Vitrine did not answer. Try again.',
      });
    },
  }),
});

async function askAgain(channel: Channel): Promise<void> {
  // A first answer that is still on its way would otherwise pass for the new one.
  await queries.cancelQueries({ queryKey: [channel] });
  await queries.invalidateQueries({ queryKey: [channel] });
}

const latestAsking = new Map<Channel, Promise<void>>();

/** Asks again. Call it after a change that main does not announce. */
export async function renew(channel: Channel): Promise<void> {
  latestAsking.set(channel, askAgain(channel));
  // An announcement may come just after a call's answer. Its renewal cancels this one, which then waits for that.
  let awaited;
  while (awaited !== latestAsking.get(channel)) {
    awaited = latestAsking.get(channel);
    await awaited;
  }
}

for (const [channel, announcement] of Object.entries(renewedBy))
  subscribe(announcement, () => void renew(channel as Channel));

// Its count follows the leads, and the rest of it the sealing.
subscribe('sealing.changed', () => void renew('sealing.status'));

// A setting leaves the edits as they were.
subscribe('site.changed', (onlySettings) => onlySettings ?? void renew('editor.edits'));

/** What `useMain` has for a call that takes no input, for code outside a component. */
export const lastAnswer = <Name extends Channel>(channel: Name): Value<Name> | undefined =>
  queries.getQueryData<[Value<Name>]>([channel, undefined])?.[0];

/** Main's latest answer. The last one stays until the next comes. */
export function useMain<Name extends Channel>(
  channel: Name,
  ...input: Arguments<Name>
): Omit<UseQueryResult, 'data'> & { data?: Value<Name> } {
  const query = useQuery(
    {
      queryKey: [channel, input[0]],
      // In a list, since the library takes `undefined` for no answer.
      queryFn: async () => [await read(channel, ...input)],
      placeholderData: keepPreviousData,
      refetchInterval: polled.includes(channel) && pollMs,
    },
    queries,
  );
  return { ...query, data: query.data?.[0] };
}
