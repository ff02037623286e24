import { join } from 'node:path';
import { readBundledContent } from '../../src/main/content/bundled-site';
import { projectRoot } from './launch';

export const site = readBundledContent(join(projectRoot, 'resources'));
export const routes = site.pages.map(({ path }) => path).sort();
