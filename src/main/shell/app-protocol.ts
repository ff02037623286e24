import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { protocol, type Session } from 'electron';
import type { PrintedPdfs } from '../content/printed-pdfs';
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
  '.ttf': 'font/ttf',
  '.pfb': 'application/octet-stream',
  '.bcmap': 'application/octet-stream',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.webp': 'image/webp',
  '.pdf': 'application/pdf',
};

interface Sources {
  /** The built renderer. */
  pages: string;
  uploads: Uploads;
  pdfs: PrintedPdfs;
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
  const headers = new Headers({ 'Content-Type': type, 'X-Content-Type-Options': 'nosniff' });
  // A reprinted PDF keeps its address.
  if (path.endsWith('.pdf')) headers.set('Cache-Control', 'no-store');
  return new Response(bytes, { headers });
}

async function find(request: Request, { pages, uploads, pdfs, devServer }: Sources): Promise<Response> {
  const { host, pathname, search } = new URL(request.url);
  if (request.url === blankPage) return fileResponse('blank.html', Buffer.from('<title>Vitrine</title>'));
  if (host !== 'app') return fileResponse(pathname);

  const upload = /^\/uploads\/(.+)/.exec(pathname)?.[1];
  if (upload?.endsWith('.pdf')) {
    const pdf = await pdfs.read(upload);
    return fileResponse(pathname, pdf.ok ? pdf.value : undefined);
  }
  if (upload) return fileResponse(pathname, await uploads.read(upload));
  if (devServer) return fetch(devServer.origin + pathname + search, { headers: request.headers });

  // Only plain names in three known places, so that no address can climb out of the folder.
  const isBuilt = /^(\/assets|\/pdfjs)?\/\w[\w.-]*$/.test(pathname);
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
