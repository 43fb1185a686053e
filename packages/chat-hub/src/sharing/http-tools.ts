// The tools at /mcp. They may run in any of our processes, since the owner may be one that has none.
import { once } from 'node:events';
import { createServer, type IncomingMessage, request as send, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { readBody, sendJson } from '@streamcrew/chat-core';
import { Failure } from '@streamcrew/safety';
import { hasToken } from './access.ts';
import { MAX_BODY_BYTES, type Offer } from './protocol.ts';
import { giveUpIfFrozen } from './pulse.ts';

/** What a process offers to serve. */
export interface HttpTools {
  /** Gets requests that have passed the checks of origin, token and size. A string is JSON for a 200. */
  answer(
    this: void,
    request: { method: string; headers: Record<string, string>; body: string; signal: AbortSignal },
  ): Promise<Response | string>;
  /** The highest is served. Among equals it is the owner, and then the first to come. */
  precedence: number;
}

export interface Exchange {
  request: IncomingMessage;
  response: ServerResponse;
  url: URL;
  body: Buffer;
}

/** Aborts if the caller leaves before it has its answer. */
export function callerGone(response: ServerResponse): AbortSignal {
  const gone = new AbortController();
  response.on('close', () => response.writableEnded || gone.abort());
  return gone.signal;
}

export async function answerWith(tools: HttpTools, { request, response, body }: Exchange): Promise<void> {
  const { method = 'GET' } = request;
  const headers = request.headers as Record<string, string>;
  const reply = await tools.answer({
    method,
    headers,
    body: new TextDecoder().decode(body),
    signal: callerGone(response),
  });
  if (typeof reply === 'string')
    return void response.setHeader('content-type', 'application/json').end(reply);

  response.writeHead(reply.status, Object.fromEntries(reply.headers));
  await pipeline(reply.body ? Readable.fromWeb(reply.body) : Readable.from([]), response);
}

/** A relay's own loopback port, to which the owner passes requests. */
export class Annex {
  readonly offer: Offer;
  readonly close: () => void;

  static async open(tools: HttpTools, relayToken: string): Promise<Annex> {
    const serve = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
      const url = new URL('http://127.0.0.1/mcp');
      if (!hasToken(request, url, relayToken)) return sendJson(response, 401);
      const body = await readBody(request, MAX_BODY_BYTES);
      return body ? answerWith(tools, { request, response, url, body }) : sendJson(response, 413);
    };
    const server = createServer((request, response) => {
      serve(request, response).catch(() => sendJson(response, 500));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const { port } = server.address() as AddressInfo;
    return new Annex({ port, precedence: tools.precedence }, () => server.close().closeAllConnections());
  }

  private constructor(offer: Offer, close: () => void) {
    this.offer = offer;
    this.close = close;
  }
}

/** Has the relay that made `offer` answer. */
export async function passOn(
  { port }: Offer,
  relayToken: string,
  { request, response, body }: Exchange,
): Promise<void> {
  const { 'transfer-encoding': _framing, expect: _answered, ...given } = request.headers;
  const headers = { ...given, 'content-length': body.length, authorization: `Bearer ${relayToken}` };
  const target = { host: '127.0.0.1', port, path: '/mcp', method: request.method };
  const sent = send({ ...target, headers, signal: callerGone(response) }).on('error', () => {});
  giveUpIfFrozen(sent, port, 'The process that runs the tools');
  const reply = await once(sent.end(body), 'response').then(
    ([message]) => message as IncomingMessage,
    (error: Error) => error,
  );
  if (reply instanceof Failure) return sendJson(response, 504, { error: reply.message, code: reply.code });
  if (reply instanceof Error) {
    const error =
      'The process that runs the tools ended. A change may have happened: check before repeating it.';
    return sendJson(response, 502, { error });
  }
  await pipeline(reply, response.writeHead(reply.statusCode ?? 502, reply.headers));
}
