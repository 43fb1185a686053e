import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { readBody, sendJson } from '@streamcrew/chat-core';
import { type Environment, errorCode, Failure, messageOf, parseJson } from '@streamcrew/safety';
import { Hub } from '../hub.ts';
import { isOperation, operate, type OperationName } from '../operations/index.ts';
import { channelNames } from '../platforms.ts';
import { type Access, hasToken, isFromOurSite, proofOf } from './access.ts';
import {
  type Answer,
  type Greeting,
  HELLO_PATH,
  OPERATION_PATH,
  STEP_DOWN_PATH,
  WATCH_PATH,
} from './protocol.ts';

const MAX_BODY_BYTES = 1024 * 1024;
/** A tool's arguments grow a little on their way to the hub. */
const MAX_RELAYED_BYTES = 4 * MAX_BODY_BYTES;

/** Answers requests that have passed the checks of origin, token and size. */
export type Route = (request: Request) => Promise<Response>;

export interface OwnerOptions {
  environment: Environment;
  access: Access;
  version: string;
  routes: ReadonlyMap<string, Route>;
  onSteppedDown(): void;
}

/** The process that holds the port: it runs the hub, and serves it to the others. */
export class Owner {
  readonly #options: OwnerOptions;
  readonly #server: Server;
  readonly #hub: Promise<Hub>;
  readonly #openCalls = new Set<(error: Error) => void>();
  #isClosed = false;

  /** Undefined if another process has the port. */
  static async claim(options: OwnerOptions): Promise<Owner | undefined> {
    const { port, isOnNetwork } = options.access;
    const server = createServer({ requestTimeout: 30_000 });
    try {
      await once(server.listen(port, isOnNetwork ? '0.0.0.0' : '127.0.0.1'), 'listening');
    } catch (error) {
      if (errorCode(error) === 'EADDRINUSE') return undefined;
      throw new Failure(
        'bad_setting',
        `Cannot listen on port ${port} (${errorCode(error)}). Set CHAT_PORT to another.`,
      );
    }
    const owner = new Owner(options, server);
    await owner.#hub.catch((error: unknown) => {
      server.close().closeAllConnections();
      throw error;
    });
    return owner;
  }

  private constructor(options: OwnerOptions, server: Server) {
    this.#options = options;
    this.#server = server;
    this.#hub = Hub.start(options.environment);
    server.on('request', (request: IncomingMessage, response: ServerResponse) => {
      this.#serve(request, response).catch(() =>
        sendJson(response, 500, { error: 'The hub failed to answer.' }),
      );
    });
  }

  async call(name: OperationName, args: unknown, signal: AbortSignal): Promise<object> {
    const hub = await this.#hub;
    if (this.#isClosed) throw hubClosed();
    const { promise, resolve, reject } = Promise.withResolvers<object>();
    this.#openCalls.add(reject);
    operate(hub, name, args, signal).then(resolve, reject);
    return promise.finally(() => this.#openCalls.delete(reject));
  }

  /** The history is let go first, because whoever gets the port next will open it. */
  async close(): Promise<void> {
    const hub = await this.#hub;
    if (this.#isClosed) return;
    this.#isClosed = true;
    for (const reject of this.#openCalls) reject(hubClosed());
    hub.close();
    this.#server.close().closeAllConnections();
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { access, routes } = this.#options;
    const refuse = (status: number, error: string): void => sendJson(response, status, { error });
    const url = URL.parse(request.url ?? '', `http://127.0.0.1:${access.port}`);
    if (!url || !isFromOurSite(request, access))
      return refuse(403, 'Requests from another site, or for another host, are refused.');
    if (url.pathname === HELLO_PATH)
      return sendJson(response, 200, { proof: proofOf(access, url.search.slice(1)) });

    const isRelayed =
      [WATCH_PATH, STEP_DOWN_PATH].includes(url.pathname) || url.pathname.startsWith(OPERATION_PATH);
    if (!hasToken(request, url, isRelayed ? access.relayToken : access.token)) {
      response.setHeader('www-authenticate', 'Bearer');
      return refuse(401, 'Send the chat token as "Authorization: Bearer TOKEN" or as ?token=TOKEN.');
    }
    const maxBytes = isRelayed ? MAX_RELAYED_BYTES : MAX_BODY_BYTES;
    const body = await readBody(request, maxBytes);
    if (!body) return refuse(413, `The body is over ${maxBytes} bytes.`);

    const gone = new AbortController();
    response.on('close', () => response.writableEnded || gone.abort());
    if (url.pathname === WATCH_PATH) return this.#greet(response);
    if (url.pathname === STEP_DOWN_PATH) return this.#stepDown(response);
    const name = url.pathname.slice(OPERATION_PATH.length);
    if (isRelayed && isOperation(name))
      return sendJson(response, 200, await this.#answer(name, parseJson(body.toString()), gone.signal));

    const route = routes.get(url.pathname);
    if (!route)
      return refuse(
        404,
        `Nothing is served here. There are: ${[...routes.keys()].join(', ') || 'no paths'}.`,
      );
    const { method = 'GET' } = request;
    const headers = request.headers as Record<string, string>;
    const reply = await route(
      new Request(url, { method, headers, signal: gone.signal, ...(method === 'POST' && { body }) }),
    );
    response.writeHead(reply.status, Object.fromEntries(reply.headers));
    await pipeline(reply.body ? Readable.fromWeb(reply.body) : Readable.from([]), response);
  }

  async #stepDown(response: ServerResponse): Promise<void> {
    if ((await this.#hub).connections.all.length > 0 || this.#isClosed) return sendJson(response, 409);
    this.#options.onSteppedDown();
    await this.close();
  }

  /** The response stays open, so that its end tells the relay to take over. */
  async #greet(response: ServerResponse): Promise<void> {
    const { all } = (await this.#hub).connections;
    const greeting: Greeting = {
      version: this.#options.version,
      channels: channelNames(all),
      isIdle: all.length === 0,
    };
    response.writeHead(200, { 'hub-greeting': encodeURIComponent(JSON.stringify(greeting)) }).flushHeaders();
  }

  /** Redacted here, because only this process knows all the tokens in use. */
  async #answer(name: OperationName, args: unknown, signal: AbortSignal): Promise<Answer> {
    const answer = await this.call(name, args, signal).then(
      (result) => ({ result }),
      (error: unknown) => ({
        failure: {
          code: errorCode(error) ?? 'internal',
          message: messageOf(error),
          details: error instanceof Failure ? error.details : {},
        },
      }),
    );
    return this.#options.environment.redactor.redact(answer);
  }
}

/** To the owner's own calls its end looks as it does to a relay's, so they move to the next owner too. */
function hubClosed(): Error {
  return Object.assign(new Error('The hub has closed.'), { code: 'ECONNRESET' });
}
