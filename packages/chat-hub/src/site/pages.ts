import { readFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import { dirname, extname, join } from 'node:path';
import { sendJson } from '@streamcrew/chat-core';
import { EMOTE_ORIGINS } from './emote-hosts.ts';
import { OVERLAYS } from './overlay-links.ts';

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
};

const POLICY = [
  `default-src 'none'`,
  `script-src 'self'`,
  `style-src 'self'`,
  `connect-src 'self'`,
  `img-src 'self' data: blob: ${EMOTE_ORIGINS.join(' ')}`,
  `base-uri 'none'`,
  `form-action 'none'`,
  `require-trusted-types-for 'script'`,
  `trusted-types 'none'`,
].join('; ');

const OVERLAY_PAGE = 'overlays.html';

/** The pages hold no data, so they need no token. What they show comes from the feed, which does. */
export async function servePage({ pathname }: URL, response: ServerResponse): Promise<void> {
  const file = fileAt(pathname);
  const content = file && (await readFile(join(pagesFolder(), file)).catch(() => undefined));
  if (!content) {
    const paths = OVERLAYS.map((name) => `/overlay/${name}`).join(', ');
    return sendJson(response, 404, { error: `No page is served here. There are: /, ${paths}.` });
  }
  // An overlay is framed by the file that OBS loads.
  response.writeHead(200, {
    'content-type': `${CONTENT_TYPES[extname(file)]}; charset=utf-8`,
    'content-security-policy': `${POLICY}; frame-ancestors ${file === OVERLAY_PAGE ? 'file:' : `'none'`}`,
    'referrer-policy': 'no-referrer',
    'x-content-type-options': 'nosniff',
    'cache-control': 'no-store',
  });
  response.end(content);
}

function fileAt(pathname: string): string | undefined {
  if (pathname === '/') return 'room.html';
  if (OVERLAYS.some((name) => pathname === `/overlay/${name}`)) return OVERLAY_PAGE;
  return /^\/(assets\/[\w-]+\.(?:css|js))$/.exec(pathname)?.[1];
}

function pagesFolder(): string {
  return join(dirname(createRequire(import.meta.url).resolve('streamcrew/package.json')), 'dist', 'pages');
}
