import { ProtocolError, ProtocolErrorCode, Server, type Tool } from '@modelcontextprotocol/server';
import { Failure } from '@streamcrew/safety';
import type { Catalog } from './describe.ts';
import type { CallTool } from './direct-transport.ts';
import type { Dispatcher } from './dispatcher.ts';
import { VERSION } from './installation.ts';
import { describeError, errorResult } from './result.ts';
import { RunningCall } from './running-call.ts';
import { isOffered, type Selection } from './selection.ts';

/** Lists come from the catalog. The dispatcher, and with it all tool code, is asked for only when needed. */
export function createMcpServer(
  catalog: Catalog,
  selection: Selection,
  getDispatcher: () => Promise<Dispatcher>,
  isBatch = false,
): Server {
  const { name, instructions, resources, prompts } = catalog;
  const capabilities = { tools: {}, resources: {}, prompts: {} };
  const server = new Server({ name, version: VERSION }, { capabilities, instructions });

  server.setRequestHandler('tools/list', () => ({
    tools: catalog.tools.filter((tool) => isOffered(tool, selection)).map((tool) => tool.listing as Tool),
  }));
  server.setRequestHandler('tools/call', ({ params }, { mcpReq }) => {
    if (isBatch && catalog.tools.some(({ waits, listing }) => waits && listing.name === params.name)) {
      const refusal = new Failure('in_batch', `${params.name} would hold up the batch. Send it by itself.`);
      return errorResult(JSON.stringify(describeError(refusal)));
    }
    return callThrough(getDispatcher)(params.name, params.arguments, new RunningCall(mcpReq.signal));
  });

  server.setRequestHandler('resources/list', () => ({ resources }));
  server.setRequestHandler('resources/templates/list', () => ({ resourceTemplates: [] }));
  server.setRequestHandler('resources/read', async ({ params: { uri } }) => {
    const text = await (await getDispatcher()).readResource(uri);
    return { contents: [{ uri, mimeType: 'application/json', text }] };
  });

  server.setRequestHandler('prompts/list', () => ({
    prompts: prompts.map(({ text: _text, ...listing }) => listing),
  }));
  server.setRequestHandler('prompts/get', ({ params }) => {
    const prompt = prompts.find((candidate) => candidate.name === params.name);
    if (!prompt) throw new ProtocolError(ProtocolErrorCode.InvalidParams, 'There is no such prompt.');
    return { messages: [{ role: 'user', content: { type: 'text', text: prompt.text } }] };
  });
  return server;
}

export function callThrough(getDispatcher: () => Promise<Dispatcher>): CallTool {
  return (name, args, call) =>
    getDispatcher().then(
      (dispatcher) => dispatcher.call(name, args, call),
      // A bad setting is reported here, where the user will see it, and not in a log.
      (error: unknown) => errorResult(JSON.stringify(describeError(error))),
    );
}
