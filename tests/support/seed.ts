import fc from 'fast-check';

fc.configureGlobal({ seed: 800207, numRuns: 100 });
