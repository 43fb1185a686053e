import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { readBody, sendJson } from '@streamcrew/chat-core';
import { type Access, hasToken, isFromOurSite, proofOf } from './access.ts';
import { isEntryKey } from './entry-key.ts';
import type { Exchange } from './http-tools.ts';
import { HELLO_PATH, MAX_BODY_BYTES, RELAY_PATHS } from './protocol.ts';

/** A tool's arguments grow a little on their way to the hub. */
const MAX_RELAYED_BYTES = 4 * MAX_BODY_BYTES;
const PAGE_PATH = /^\/($|overlay\/|assets\/)/;

/** What lies behind the door, by who may have it. */
export interface Rooms {
  /** Anyone on this computer. Pages hold no data. */
  page(url: URL, response: ServerResponse): Promise<void>;
  /** Our own processes. */
  relayed(exchange: Exchange): Promise<void>;
  /** Holders of the chat token. */
  tools(exchange: Exchange): Promise<void>;
  feed(request: IncomingMessage, socket: Duplex, head: Buffer, role: 'operator' | 'overlay'): Promise<void>;
}

/** Every check on a request to the hub's port: its origin, its token and its size. */
export class FrontDoor {
  readonly #access: Access;
  readonly #rooms: Rooms;

  constructor(access: Access, rooms: Rooms) {
    this.#access = access;
    this.#rooms = rooms;
  }

  async admit(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const access = this.#access;
    const refuse = (status: number, error: string): void => sendJson(response, status, { error });
    const url = this.#addressOf(request);
    if (!url) return refuse(403, 'Requests from another site, or for another host, are refused.');
    const { pathname } = url;
    if (pathname === HELLO_PATH)
      return sendJson(response, 200, { proof: proofOf(access, url.search.slice(1)) });
    if (request.method === 'GET' && PAGE_PATH.test(pathname)) return this.#rooms.page(url, response);
    if (pathname === '/enter') {
      response.setHeader('cache-control', 'no-store');
      return isEntryKey(access, url.searchParams.get('key') ?? '')
        ? sendJson(response, 200, { token: access.token })
        : refuse(401, 'This link has expired. "streamcrew link" prints a new one.');
    }

    const isRelayed = pathname.startsWith(RELAY_PATHS);
    if (!hasToken(request, url, isRelayed ? access.relayToken : access.token)) {
      response.setHeader('www-authenticate', 'Bearer');
      return refuse(401, 'Send the chat token as "Authorization: Bearer TOKEN" or as ?token=TOKEN.');
    }
    const maxBytes = isRelayed ? MAX_RELAYED_BYTES : MAX_BODY_BYTES;
    const body = await readBody(request, maxBytes);
    if (!body) return refuse(413, `The body is over ${maxBytes} bytes.`);

    const exchange = { request, response, url, body };
    if (isRelayed) return this.#rooms.relayed(exchange);
    if (pathname === '/mcp') return this.#rooms.tools(exchange);
    return refuse(404, 'Nothing is served here. The tools are at /mcp, and the control room is at /.');
  }

  async admitSocket(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    const refuse = (status: string): void => {
      socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`, () =>
        socket.destroy(),
      );
    };
    const url = this.#addressOf(request);
    if (!url) return refuse('403 Forbidden');
    if (url.pathname !== '/feed') return refuse('404 Not Found');
    if (hasToken(request, url, this.#access.token))
      return this.#rooms.feed(request, socket, head, 'operator');
    if (hasToken(request, url, this.#access.overlayToken))
      return this.#rooms.feed(request, socket, head, 'overlay');
    return refuse('401 Unauthorized');
  }

  #addressOf(request: IncomingMessage): URL | undefined {
    const url = URL.parse(request.url ?? '', `http://127.0.0.1:${this.#access.port}`);
    return url && isFromOurSite(request, this.#access) ? url : undefined;
  }
}
