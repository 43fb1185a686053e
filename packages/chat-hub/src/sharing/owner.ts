import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { sendJson } from '@streamcrew/chat-core';
import { type Environment, errorCode, Failure, messageOf, parseJson } from '@streamcrew/safety';
import { type Demo, Hub } from '../hub.ts';
import { isOperation, operate, type OperationName } from '../operations/index.ts';
import { channelNames } from '../platforms.ts';
import type { Feeds } from '../site/feeds.ts';
import type { Access } from './access.ts';
import { FrontDoor } from './front-door.ts';
import { answerWith, callerGone, type Exchange, type HttpTools, passOn } from './http-tools.ts';
import {
  type Answer,
  type Greeting,
  type Offer,
  OPERATION_PATH,
  STEP_DOWN_PATH,
  WATCH_PATH,
} from './protocol.ts';

export interface OwnerOptions {
  environment: Environment;
  access: Access;
  version: string;
  tools: HttpTools | undefined;
  demo: Demo | undefined;
  onSteppedDown(): void;
}

/** The process that holds the port: it runs the hub, and serves it to the others. */
export class Owner {
  readonly #options: OwnerOptions;
  readonly #server: Server;
  readonly #hub: Promise<Hub>;
  readonly #openCalls = new Set<(error: Error) => void>();
  /** From the relays that are attached now. */
  readonly #offers = new Set<Offer>();
  #feeds: Feeds | undefined;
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
    this.#hub = Hub.start(options.environment, options.demo);
    const door = new FrontDoor(options.access, {
      page: async (url, response) => (await import('../site/pages.ts')).servePage(url, response),
      relayed: (exchange) => this.#serveRelay(exchange),
      tools: (exchange) => this.#serveTools(exchange),
      feed: async (request, socket, head, role) =>
        (await this.#openFeeds()).accept(request, socket, head, role),
    });
    server.on('request', (request: IncomingMessage, response: ServerResponse) => {
      door
        .admit(request, response)
        .catch(() => sendJson(response, 500, { error: 'The hub failed to answer.' }));
    });
    server.on('upgrade', (request: IncomingMessage, socket: Duplex, head: Buffer) => {
      socket.on('error', () => socket.destroy());
      door.admitSocket(request, socket, head).catch(() => socket.destroy());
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
    this.#feeds?.close();
    hub.close();
    this.#server.close().closeAllConnections();
  }

  async #openFeeds(): Promise<Feeds> {
    const [{ Feeds }, hub] = await Promise.all([import('../site/feeds.ts'), this.#hub]);
    if (this.#isClosed) throw hubClosed();
    return (this.#feeds ??= new Feeds(hub));
  }

  async #serveTools(exchange: Exchange): Promise<void> {
    const { tools, access } = this.#options;
    const [best] = [...(tools ? [tools] : []), ...this.#offers].sort((a, b) => b.precedence - a.precedence);
    if (best) return 'port' in best ? passOn(best, access.relayToken, exchange) : answerWith(best, exchange);
    sendJson(exchange.response, 404, {
      error: 'No running process serves the tools. Run "streamcrew start".',
    });
  }

  async #serveRelay({ url: { pathname }, body, response }: Exchange): Promise<void> {
    const args = parseJson(body.toString());
    if (pathname === WATCH_PATH) return this.#greet(response, (args as { offer?: Offer }).offer);
    if (pathname === STEP_DOWN_PATH) return this.#stepDown(response);
    const name = pathname.slice(OPERATION_PATH.length);
    if (!isOperation(name)) return sendJson(response, 404);
    sendJson(response, 200, await this.#answer(name, args, callerGone(response)));
  }

  async #stepDown(response: ServerResponse): Promise<void> {
    if (!(await this.#greeting()).isIdle || this.#isClosed) return sendJson(response, 409);
    this.#options.onSteppedDown();
    await this.close();
  }

  /** The response stays open, so that its end tells the relay to take over, and us that its offer is gone. */
  async #greet(response: ServerResponse, offer: Offer | undefined): Promise<void> {
    if (offer && !response.closed) {
      this.#offers.add(offer);
      response.on('close', () => this.#offers.delete(offer));
    }
    const greeting = encodeURIComponent(JSON.stringify(await this.#greeting()));
    response.writeHead(200, { 'hub-greeting': greeting }).flushHeaders();
  }

  async #greeting(): Promise<Greeting> {
    const { version, demo } = this.#options;
    const followed = demo ? [] : (await this.#hub).connections.all;
    return { version, channels: channelNames(followed), isIdle: followed.length === 0 };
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
