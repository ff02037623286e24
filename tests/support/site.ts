import { join } from 'node:path';
import { readBundledSite } from '../../src/main/content/bundled-site';
import { projectRoot } from './launch';

export const site = await readBundledSite(join(projectRoot, 'resources'));
export const routes = site.pages.map(({ path }) => path).sort();
