import {
  createMcpHandler,
  isLegacyRequest,
  type Server,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import { parseJson } from '@streamcrew/safety';

/** Streamable HTTP. Whoever listens has checked the caller and the size of the body. */
export type HttpHandler = (request: Request) => Promise<Response>;

const PARSE_ERROR = -32_700;

/** Stateless and in plain JSON, for both eras of the protocol, and lenient enough for a bare `curl` POST. */
export function createHttpHandler(createServer: (isBatch: boolean) => Promise<Server>): HttpHandler {
  const modern = createMcpHandler(() => createServer(false), { legacy: 'reject' });

  return async (received) => {
    if (received.method !== 'POST') return new Response(null, { status: 405, headers: { allow: 'POST' } });
    const parsedBody = parseJson(await received.text());
    if (parsedBody === undefined) {
      return Response.json(
        { jsonrpc: '2.0', id: null, error: { code: PARSE_ERROR, message: 'The body is not JSON.' } },
        { status: 400 },
      );
    }

    const headers = new Headers(received.headers);
    headers.set('accept', 'application/json, text/event-stream');
    headers.set('content-type', 'application/json');
    const request = new Request(received.url, { method: 'POST', headers, signal: received.signal });
    if (!(await isLegacyRequest(request, parsedBody))) return modern.fetch(request, { parsedBody });

    // The SDK's own handler for this era answers with an event stream.
    const transport = new WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: undefined,
      enableJsonResponse: true,
    });
    const server = await createServer(Array.isArray(parsedBody));
    await server.connect(transport);
    received.signal.addEventListener('abort', () => void server.close());
    try {
      return await transport.handleRequest(request, { parsedBody });
    } finally {
      await server.close();
    }
  };
}
