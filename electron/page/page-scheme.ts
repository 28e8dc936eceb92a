import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { type ProtocolResponse, protocol } from 'electron';

const SCHEME = 'app';
const PAGE_ORIGIN = `${SCHEME}://candy`;

/** Only `npm run dev` builds an address in. Nothing can set it once the app is built. */
export const DEV_SERVER: string | undefined = import.meta.env.DEV_SERVER;
export const PAGE_URL = DEV_SERVER ?? `${PAGE_ORIGIN}/index.html`;

const PAGE_FOLDER = join(__dirname, '../renderer');

const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

/** The shapes of name that the build writes. Nothing else is looked up, so no address can leave the folder. */
const BUILT_FILE = /^\/(assets\/)?[\w-][\w.-]*$/;

export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

/** The files are small, and waiting for a turn of this busy process would take longer than reading one. */
function builtFile(path: string): Buffer | null {
  try {
    return readFileSync(join(PAGE_FOLDER, path));
  } catch {
    return null;
  }
}

function responseFor(url: string): ProtocolResponse {
  const path = url.slice(PAGE_ORIGIN.length);
  const mimeType = CONTENT_TYPES[extname(path)];
  const known = url.startsWith(PAGE_ORIGIN) && BUILT_FILE.test(path) && mimeType !== undefined;
  const data = known ? builtFile(path) : null;
  if (!data) return { statusCode: 404, data: Buffer.alloc(0) };
  return { data, mimeType, charset: 'utf-8', headers: { 'content-security-policy': CONTENT_POLICY } };
}

export function servePage(): void {
  // Its successor, `protocol.handle`, loads Node's whole fetch library, which is a tenth of the start-up time.
  protocol.registerBufferProtocol(SCHEME, ({ url }, respond) => respond(responseFor(url)));
}
