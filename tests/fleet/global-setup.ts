import type { TestProject } from 'vitest/node';
import { startCouch } from '../support/couchdb';

export default async function startSharedCouch(project: TestProject) {
  const { url, folder, stop } = await startCouch();
  project.provide('couch', { url, folder });
  return stop;
}
