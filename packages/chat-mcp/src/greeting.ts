import { join } from 'node:path';
import { loadAccess, tokensPath } from '@streamcrew/chat-hub';
import { binaryPath, VERSION } from '@streamcrew/mcp-kit/installation';
import { messageOf } from '@streamcrew/safety';
import type { Chat } from './arguments.ts';

export async function greeting(chat: Chat): Promise<string> {
  const { redactor, stateFolder } = chat.environment;
  const entry = { mcpServers: { chat: { command: process.execPath, args: [binaryPath('chat-mcp')] } } };
  return [
    `streamcrew ${VERSION}: the chat server is running.`,
    redactor.text(await describeChat(chat).catch(messageOf)),
    '',
    "An AI client starts this server by itself. Put this in the client's settings, then restart it:",
    '',
    JSON.stringify(entry, undefined, 2),
    '',
    `Settings go in ${join(stateFolder, '.env')}. Press Ctrl-C to stop.`,
  ].join('\n');
}

async function describeChat({ hub, environment }: Chat): Promise<string> {
  const { services, notices = [], warnings = [] } = await hub.call('state', {});
  const { port } = await loadAccess(environment);
  const tokenPlace = environment.settings.text('CHAT_TOKEN') ? 'CHAT_TOKEN' : tokensPath(environment);
  return [
    ...services.map(
      ({ service, channel, connectionState, problem }) =>
        `${service} ${channel}: ${problem ?? connectionState}`,
    ),
    ...notices,
    ...warnings,
    ...(hub.routes.has('/mcp')
      ? [`HTTP clients use http://127.0.0.1:${port}/mcp with the token in ${tokenPlace}.`]
      : []),
  ].join('\n');
}
