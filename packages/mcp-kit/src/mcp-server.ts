import { ProtocolError, ProtocolErrorCode, Server, type Tool } from '@modelcontextprotocol/server';
import { Failure } from '@streamcrew/safety';
import type { Catalog } from './describe.ts';

import { VERSION } from './installation.ts';
import { describeError, errorResult, type ToolResult } from './result.ts';
import { RunningCall } from './running-call.ts';
import { isOffered, type Selection } from './selection.ts';

export interface Backend {
  call(name: string, args: unknown, call: RunningCall, selection: Selection): Promise<ToolResult>;
  readResource(uri: string): Promise<string>;
}

/** Lists come from the catalog, so they load no tool code. */
export function createMcpServer(
  catalog: Catalog,
  backend: Backend,
  selection: Selection,
  isBatch: boolean,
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
    return backend.call(params.name, params.arguments, new RunningCall(mcpReq.signal), selection);
  });

  server.setRequestHandler('resources/list', () => ({
    resources: resources.map(({ aliases: _aliases, ...listing }) => listing),
  }));
  server.setRequestHandler('resources/templates/list', () => ({ resourceTemplates: [] }));
  server.setRequestHandler('resources/read', async ({ params: { uri } }) => {
    const text = await backend.readResource(uri);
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
