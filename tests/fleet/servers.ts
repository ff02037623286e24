import { inject, onTestFinished } from 'vitest';
import { couchAt, linkTo, startCouch } from '../support/couchdb';

declare module 'vitest' {
  interface ProvidedContext {
    couch: { url: string; folder: string };
  }
}

/** One for the whole run. Each test keeps to databases of its own. */
export const sharedCouch = () => couchAt(inject('couch'));

/** For a test that kills the server or changes it as a whole. */
export async function ownCouch() {
  const couch = await startCouch();
  onTestFinished(couch.stop);
  return couch;
}

export async function ownLink(server: { url: string }) {
  const link = await linkTo(server);
  onTestFinished(link.close);
  return link;
}
