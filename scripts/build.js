import { build, prepare } from './setup/prepare.js';

await prepare();
await build();
