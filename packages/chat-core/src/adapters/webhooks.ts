import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import { errorCode, Failure, messageOf } from '@streamcrew/safety';
import { readBody, sendJson } from '../http.ts';

const MAX_WEBHOOK_BYTES = 256 * 1024;
const REQUEST_TIMEOUT_MS = 10_000;

export interface WebhookRequest {
  method: string;
  query: URLSearchParams;
  headers: IncomingHttpHeaders;
  /** As it was sent, for checking a signature. */
  body: Buffer;
}

export interface WebhookOptions {
  /** Loopback, if absent. */
  host?: string;
  port: number;
  path: string;
  maxBytes?: number;
  signal: AbortSignal;
  listening(): void;
  answer(request: WebhookRequest): Promise<{ status: number; body?: object }>;
}

/** Serves one path on a loopback port of its own, for a tunnel to point at, until `signal` aborts. */
export async function listenForWebhooks(options: WebhookOptions): Promise<void> {
  const { port, signal } = options;
  const serve = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const url = URL.parse(request.url ?? '', 'http://localhost');
    if (url?.pathname !== options.path) return sendJson(response, 404);
    const body = await readBody(request, options.maxBytes ?? MAX_WEBHOOK_BYTES);
    if (!body) return sendJson(response, 413);
    const reply = await options.answer({
      method: request.method ?? '',
      query: url.searchParams,
      headers: request.headers,
      body,
    });
    sendJson(response, reply.status, reply.body);
  };
  const server = createServer({ requestTimeout: REQUEST_TIMEOUT_MS }, (request, response) => {
    serve(request, response).catch(() => sendJson(response, 500));
  });

  try {
    await once(server.listen(port, options.host ?? '127.0.0.1'), 'listening');
  } catch (error) {
    throw new Failure(
      'port_taken',
      `Cannot listen for webhooks on port ${port} (${errorCode(error) ?? messageOf(error)}).`,
    );
  }
  options.listening();
  if (!signal.aborted) await once(signal, 'abort');
  server.close().closeAllConnections();
}
