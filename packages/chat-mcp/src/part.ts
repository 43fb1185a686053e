import type { Demo } from '@streamcrew/chat-hub';
import type { Part } from '@streamcrew/mcp-kit/serve';
import type { Chat } from './arguments.ts';

/** Of all running processes, the one with the highest `precedence` answers at the hub's `/mcp`. */
export function chatPart(precedence: number, demo?: Demo): Part<Chat> {
  return {
    name: 'chat-mcp',
    loadToolset: async () => (await import('./index.ts')).chatToolset(demo),
    moreInstructions: async (settings) => (await import('./gate.ts')).describeGate(settings),
    begin({ hub, environment }, answer) {
      hub.join(environment.settings.flag('CHAT_HTTP', true) ? { answer, precedence } : undefined);
    },
  };
}
