import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { protocol, type ProtocolRequest, type ProtocolResponse, type Session } from 'electron';
import { videoUrl } from '@shared/content/video';
import { videoOrigin, videoScheme } from '@shared/video-address';
import type { PrintedPdfs } from '../../content/printed-pdfs';
import type { Uploads } from '../../content/uploads';
import { contentSecurityPolicy, noncePlaceholder, workerSecurityPolicy } from './content-security-policy';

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
  '.traineddata': 'application/octet-stream',
  '.wasm': 'application/wasm',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.webp': 'image/webp',
  '.pdf': 'application/pdf',
  '.vtt': 'text/vtt; charset=utf-8',
};

interface Sources {
  /** The built renderer. */
  pages: string;
  files: { uploads: Uploads; pdfs: PrintedPdfs };
  /** Stands in for `pages` during `npm run dev`. */
  devServer?: URL;
}

/** Must run before the app is ready. */
export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme, privileges: { standard: true, secure: true, supportFetchAPI: true } },
    { scheme: videoScheme, privileges: { standard: true, secure: true, stream: true } },
  ]);
}

interface Found {
  type?: string;
  bytes?: Buffer;
}

const named = (path: string, bytes?: Buffer): Found => ({ type: mediaTypes[extname(path)], bytes });

/** Only plain names in four known places, so that no address can climb out of the folder. */
function builtFile(pages: string, path: string): Buffer | undefined {
  const isBuilt = /^(\/assets|\/pdfjs|\/tesseract)?\/\w[\w.-]*$/.test(path) && existsSync(join(pages, path));
  return isBuilt && extname(path) in mediaTypes ? readFileSync(join(pages, path)) : undefined;
}

async function find(request: ProtocolRequest, { pages, files, devServer }: Sources): Promise<Found> {
  const { host, pathname, search } = new URL(request.url);
  if (request.url === blankPage) return named('blank.html', Buffer.from('<title>Vitrine</title>'));
  if (host !== 'app') return {};

  const upload = /^\/uploads\/(.+)/.exec(pathname)?.[1];
  if (upload?.endsWith('.pdf')) {
    const pdf = await files.pdfs.readPublished(upload);
    return named(pathname, pdf.ok ? pdf.value : undefined);
  }
  if (upload) return extname(upload) in mediaTypes ? named(pathname, await files.uploads.read(upload)) : {};
  if (!devServer) return named(pathname, builtFile(pages, pathname));

  const answer = await fetch(devServer.origin + pathname + search, { headers: request.headers });
  if (!answer.ok) return {};
  return {
    type: answer.headers.get('Content-Type') ?? undefined,
    bytes: Buffer.from(await answer.arrayBuffer()),
  };
}

function responseTo({ type, bytes }: Found, devServer?: URL): ProtocolResponse {
  if (!type || !bytes) return { statusCode: 404, data: Buffer.alloc(0) };
  const headers: Record<string, string> = { 'Content-Type': type, 'X-Content-Type-Options': 'nosniff' };
  // A reprinted PDF keeps its address.
  if (type === 'application/pdf') headers['Cache-Control'] = 'no-store';
  if (type === 'text/javascript') headers['Content-Security-Policy'] = workerSecurityPolicy;
  if (!type.startsWith('text/html')) return { headers, data: bytes };

  const nonce = randomUUID();
  headers['Content-Security-Policy'] = contentSecurityPolicy(nonce, devServer);
  return { headers, data: Buffer.from(bytes.toString().replaceAll(noncePlaceholder, nonce)) };
}

/** Chromium's code for a file that is not there. */
const fileNotFound = -6;

/** Chromium reads the file itself, in the ranges that the player asks for, so no byte passes through this thread. */
function serveVideos(session: Session, uploads: Uploads): void {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- `handle` would pump every byte through JavaScript
  session.protocol.registerFileProtocol(videoScheme, ({ url }, respond) => {
    const address = videoUrl.safeParse(url.replace(videoOrigin, '')).data;
    respond(address ? { path: uploads.pathOf(basename(address)) } : { error: fileNotFound });
  });
}

export function serveApp(session: Session, sources: Sources): void {
  serveVideos(session, sources.files.uploads);
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- `handle` first loads all of Node's fetch, which takes 100 ms
  session.protocol.registerBufferProtocol(scheme, (request, respond) => {
    find(request, sources).then(
      (found) => respond(responseTo(found, sources.devServer)),
      () => respond({ statusCode: 500, data: Buffer.alloc(0) }),
    );
  });
}
