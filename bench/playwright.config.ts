import { defineConfig } from '@playwright/test';

export default defineConfig({
  workers: 1,
  reporter: 'list',
  outputDir: '../test-results',
  timeout: 600_000,
  use: { screenSize: '1920x1080' },
  projects: [
    { name: 'bench', testMatch: '*.bench.ts' },
    { name: 'soak', testMatch: 'soak.ts', timeout: 0 },
  ],
});
