import { defineConfig } from '@playwright/test';
import journeys from '../../playwright.config';

export default defineConfig({
  ...journeys,
  testDir: '.',
  // There is one dpkg database.
  workers: 1,
  // An install from git fetches the build tools, and builds.
  timeout: 600_000,
  projects: [
    { name: 'offline', testMatch: ['deb.spec.ts', 'tar.spec.ts'] },
    { name: 'npx', testMatch: 'npx.spec.ts' },
  ],
});
