import { lazy } from 'react';

/** Loaded when needed, so that the visitor's first screen does not carry it. */
export const LazyPinGate = lazy(async () => ({ default: (await import('./pin-gate')).PinGate }));
