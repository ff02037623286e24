// The tests that need real CouchDB. `npm run test:long` runs them: npx vitest run -c tests/fleet/vitest.config.ts
import { defineConfig } from 'vitest/config';
import usual from '../../vitest.config.ts';

export default defineConfig({
  ...usual,
  test: {
    ...usual.test,
    include: ['tests/fleet/**/*.test.ts'],
    globalSetup: ['tests/fleet/global-setup.ts'],
    hookTimeout: 180_000,
  },
});
