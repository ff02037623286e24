// By its path, since the build's own configuration imports this file.
import { videoOrigin } from '../../../shared/video-address';

/** Vite writes this into each page, and the protocol swaps it for a fresh nonce. */
export const noncePlaceholder = 'VITRINE_NONCE';

/** The nonce is for React Aria's one style element, and for Vite's own tags in development. */
export function contentSecurityPolicy(nonce: string, devServer?: URL): string {
  return [
    "default-src 'none'",
    `script-src 'self' 'nonce-${nonce}'`,
    `style-src 'self' 'nonce-${nonce}'`,
    "img-src 'self' blob:",
    `media-src 'self' blob: ${videoOrigin}`,
    "font-src 'self'",
    "worker-src 'self'",
    `connect-src 'self'${devServer ? ` ws://${devServer.host}` : ''}`,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** A worker obeys the policy that comes with its script, and not its page's. Only there may WebAssembly run. */
export const workerSecurityPolicy =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'";
