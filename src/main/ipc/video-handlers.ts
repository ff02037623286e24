import type { Videos } from '../content/videos';
import type { Desktop } from './desktop';
import type { Handlers } from './dispatch';
import type { Services } from './services';

export function videoHandlers({ folder }: Services, desktop: Desktop): Handlers<'videos'> {
  let loading: Promise<Videos> | undefined;
  const videos = () => (loading ??= import('../content/videos').then(({ Videos }) => new Videos(folder)));

  return {
    'videos.begin': async ({ size, extension }) => (await videos()).begin(size, extension),
    async 'videos.append'({ token, bytes }) {
      // A copy from a slow drive may outlast the lock's patience.
      desktop.noteStaffActivity();
      return (await videos()).append(token, bytes);
    },
    'videos.cancel': async ({ token }) => (await videos()).cancel(token),
    'videos.addCaptions': async ({ text }) => (await videos()).addCaptions(text),
  };
}
