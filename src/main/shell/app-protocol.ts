import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { protocol, type Session } from 'electron';
import type { Uploads } from '../content/uploads';
import { contentSecurityPolicy, noncePlaceholder } from './content-security-policy';

const scheme = 'vitrine';
export const appOrigin = `${scheme}://app`;

/** An empty page on an origin of its own. */
export const blankPage = `${scheme}://blank/`;

const mediaTypes: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
  '.png': 'image/png',
  '.webp': 'image/webp',
  '.pdf': 'application/pdf',
};

interface Sources {
  /** The built renderer. */
  pages: string;
  uploads: Uploads;
  /** Stands in for `pages` during `npm run dev`. */
  devServer?: URL;
}

/** Must run before the app is ready. */
export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
}

function fileResponse(path: string, bytes?: Buffer): Response {
  const type = mediaTypes[extname(path)];
  if (!bytes || !type) return new Response(null, { status: 404 });
  return new Response(bytes, { headers: { 'Content-Type': type, 'X-Content-Type-Options': 'nosniff' } });
}

async function find(request: Request, { pages, uploads, devServer }: Sources): Promise<Response> {
  const { host, pathname, search } = new URL(request.url);
  if (request.url === blankPage) return fileResponse('blank.html', Buffer.from('<title>Vitrine</title>'));
  if (host !== 'app') return fileResponse(pathname);

  const upload = /^\/uploads\/(.+)/.exec(pathname)?.[1];
  if (upload) return fileResponse(pathname, await uploads.read(upload));
  if (devServer) return fetch(devServer.origin + pathname + search, { headers: request.headers });

  // Only plain names in two known places, so that no address can climb out of the folder.
  const isBuilt = /^(\/assets)?\/\w[\w.-]*$/.test(pathname);
  return fileResponse(
    pathname,
    isBuilt ? await readFile(join(pages, pathname)).catch(() => undefined) : undefined,
  );
}

export function serveApp(session: Session, sources: Sources): void {
  session.protocol.handle(scheme, async (request) => {
    const response = await find(request, sources);
    const type = response.headers.get('Content-Type');
    if (!type?.startsWith('text/html')) return response;

    const nonce = randomUUID();
    return new Response((await response.text()).replaceAll(noncePlaceholder, nonce), {
      headers: {
        'Content-Type': type,
        'Content-Security-Policy': contentSecurityPolicy(nonce, sources.devServer),
      },
    });
  });
}
