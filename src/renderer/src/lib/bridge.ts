import type { Bridge } from '@shared/ipc';

declare global {
  interface Window {
    vitrine: Bridge;
  }
}

export const { invoke, subscribe } = window.vitrine;
