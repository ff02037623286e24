import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';
import { buildFacts } from './scripts/lib/build-facts.js';
import { licences } from './scripts/lib/licences.js';
import { pdfjsData } from './scripts/lib/pdfjs-data.js';
import { tesseractData } from './scripts/lib/tesseract-data.js';
import { noncePlaceholder } from './src/main/electron/security/content-security-policy';

const alias = { '@shared': resolve('src/shared') };
const devServer = { host: '127.0.0.1', port: 5173 };

/** Vitrine's log goes to a file alone, and the transport that posts one would load Node's HTTP at every launch. */
const logWithoutRemote: Plugin = {
  name: 'log-without-remote',
  transform: {
    filter: { id: /node_modules\/electron-log\/src\/node\/createDefaultLogger/ },
    handler: (code) => ({ code: code.replace(/^.*transportRemote.*$/gm, ''), map: null }),
  },
};

// A sandboxed preload must be CommonJS. So must main: with no display, a command has to start again
// headless before Chromium wakes, and ES modules load too late for that.
const nodeSide = (input: Record<string, string>) =>
  ({
    resolve: { alias: { ...alias, 'buffer-crc32': resolve('src/main/storage/native-crc32.ts') } },
    define: buildFacts,
    plugins: [licences, logWithoutRemote] as Plugin[],
    build: {
      rolldownOptions: {
        input,
        output: { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' },
      },
    },
  }) as const;

/** sonner injects its styles, which the CSP forbids. The app imports its style sheet instead. */
const sonnerWithoutInjection: Plugin = {
  name: 'sonner-without-injection',
  transform: {
    filter: { id: /node_modules\/sonner\/dist\/index/ },
    handler: (code) => ({ code: code.replace(/^__insertCSS\(.*$/m, ''), map: null }),
  },
};

type ModuleGraph = { getModuleInfo(id: string): { importers: readonly string[] } | null };

/** What the visitor's first paint shares with other pages is one file, and not forty to be served one by one. */
function firstScreenChunk(id: string, graph: ModuleGraph): string | null {
  if (/src\/(app|features)\/|\.html/.test(id)) return null;
  const above = new Set([id]);
  for (const each of above)
    for (const importer of graph.getModuleInfo(each)?.importers ?? []) above.add(importer);
  return [...above].some((each) => each.endsWith('app/visitor/main.tsx')) ? 'first-screen' : null;
}

export default defineConfig({
  main: nodeSide({
    index: resolve('src/main/index.ts'),
    worker: resolve('src/main/electron/worker-entry.ts'),
    sync: resolve('src/main/electron/sync-entry.ts'),
  }),
  preload: nodeSide({ index: resolve('src/preload/index.ts') }),
  renderer: {
    resolve: { alias: { ...alias, '@': resolve('src/renderer/src') } },
    plugins: [react(), sonnerWithoutInjection, pdfjsData, tesseractData, licences],
    worker: { plugins: () => [licences] },
    html: { cspNonce: noncePlaceholder },
    optimizeDeps: { exclude: ['sonner'] },
    // Pages keep the app's own scheme in development, so the socket needs its address spelt out.
    server: { ...devServer, strictPort: true, hmr: { ...devServer, protocol: 'ws' } },
    build: {
      minify: true,
      // jschardet's models and the map are the largest chunks, and are read from disk when needed.
      chunkSizeWarningLimit: 1300,
      assetsInlineLimit: 0,
      rolldownOptions: {
        checks: { bundlerTimings: false },
        output: {
          codeSplitting: { groups: [{ name: firstScreenChunk, includeDependenciesRecursively: false }] },
        },
        input: {
          visitor: resolve('src/renderer/visitor.html'),
          staff: resolve('src/renderer/staff.html'),
          audience: resolve('src/renderer/audience.html'),
          speaker: resolve('src/renderer/speaker.html'),
          print: resolve('src/renderer/print.html'),
        },
      },
    },
  },
});
