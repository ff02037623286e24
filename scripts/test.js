import { runOrExit, say, tool } from './lib/shell.js';
import { build, prepare } from './setup/prepare.js';

await prepare({ virtualDisplay: true });

const checks = {
  Format: tool('prettier', ['--check', '--log-level', 'warn', '.']),
  Lint: tool('eslint', ['--max-warnings', '0', '.']),
  'Types: main': tool('typescript', ['-p', 'tsconfig.node.json'], 'tsc'),
  'Types: renderer': tool('typescript', ['-p', 'tsconfig.web.json'], 'tsc'),
  'Import rules': tool('dependency-cruiser', ['src'], 'depcruise'),
  'Dead code': tool('knip', []),
  'Logic tests': tool('vitest', ['run']),
};
for (const [name, command] of Object.entries(checks)) {
  say(name);
  await runOrExit(command);
}

await build();
say('Journeys in Electron');
await runOrExit(tool('@playwright/test', ['test'], 'playwright'));
say('Every check passed.');
