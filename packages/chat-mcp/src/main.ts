import { requireRecentNode } from '@streamcrew/chat-core/runtime';
import { serve } from '@streamcrew/mcp-kit/serve';

// Tool code is reached only by import(). A module that it shared with this file would make it start a server.
serve({
  name: 'chat-mcp',
  checkRuntime: requireRecentNode,
  loadToolset: async () => (await import('./index.ts')).chatToolset,
  moreInstructions: async (settings) => (await import('./gate.ts')).describeGate(settings),
  begin({ hub, environment }, answerHttp) {
    if (environment.settings.flag('CHAT_HTTP', true)) hub.routes.set('/mcp', answerHttp);
    hub.join();
  },
  greeting: async (chat) => (await import('./greeting.ts')).greeting(chat),
});
