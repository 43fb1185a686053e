import {
  createMcpHandler,
  isLegacyRequest,
  type Server,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import { isRecord, parseJson } from '@streamcrew/safety';
import type { CallTool } from './direct-transport.ts';
import { RunningCall } from './running-call.ts';

/** Whoever listens has checked the caller and the size of the body. */
export interface HttpRequest {
  method: string;
  headers: Record<string, string>;
  body: string;
  signal: AbortSignal;
}

/** Streamable HTTP. A string is the JSON of a plain 200, which costs far less than a Response. */
export type HttpHandler = (request: HttpRequest) => Promise<Response | string>;

const PARSE_ERROR = -32_700;
const ADDRESS = 'http://127.0.0.1/mcp';

/** Stateless and in plain JSON, for both eras of the protocol, and lenient enough for a bare `curl` POST. */
export function createHttpHandler(
  createServer: (isBatch: boolean) => Promise<Server>,
  callTool: CallTool,
): HttpHandler {
  const modern = createMcpHandler(() => createServer(false), { legacy: 'reject' });

  return async ({ method, headers: given, body, signal }) => {
    if (method !== 'POST') return new Response(null, { status: 405, headers: { allow: 'POST' } });
    const parsedBody = parseJson(body);
    if (parsedBody === undefined) {
      return Response.json(
        { jsonrpc: '2.0', id: null, error: { code: PARSE_ERROR, message: 'The body is not JSON.' } },
        { status: 400 },
      );
    }
    if (isPlainCall(parsedBody, given['mcp-protocol-version'])) {
      const { id, params } = parsedBody;
      const result = await callTool(params.name, params.arguments, new RunningCall(signal));
      return JSON.stringify({ jsonrpc: '2.0', id, result });
    }

    const headers = {
      ...given,
      accept: 'application/json, text/event-stream',
      'content-type': 'application/json',
    };
    const request = new Request(ADDRESS, { method, headers, signal });
    if (!(await isLegacyRequest(request, parsedBody))) return modern.fetch(request, { parsedBody });

    // The SDK's own handler for this era answers with an event stream.
    const transport = new WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: undefined,
      enableJsonResponse: true,
    });
    const server = await createServer(Array.isArray(parsedBody));
    await server.connect(transport);
    signal.addEventListener('abort', () => void server.close());
    try {
      return await transport.handleRequest(request, { parsedBody });
    } finally {
      await server.close();
    }
  };
}

/** As on stdio, a call of the 2025 protocol needs nothing from the SDK, which would make a server for each. */
function isPlainCall(
  message: unknown,
  version = '2025-03-26',
): message is { id: string | number; params: { name: string; arguments?: unknown } } {
  if (!isRecord(message) || !isRecord(message.params) || !/^2025-(03-26|06-18|11-25)$/.test(version))
    return false;
  const { jsonrpc, id, method, params } = message;
  const isRequest = jsonrpc === '2.0' && (typeof id === 'string' || typeof id === 'number');
  return isRequest && method === 'tools/call' && typeof params.name === 'string' && !('_meta' in params);
}
