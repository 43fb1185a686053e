import { release, type } from 'node:os';
import { LOG_LEVELS } from '@streamcrew/chat-core';
import { VERSION } from '@streamcrew/mcp-kit/installation';
import * as z from 'zod';
import { type Chat, count, id, MOST_ENTRIES, name, tool } from '../arguments.ts';

const status = { group: 'status', effect: 'read' } as const;

async function appInfo({ hub }: Chat): Promise<object> {
  const { services, warnings } = await hub.call('state', {});
  const connectedServices = services.filter(({ connectionState }) => connectionState === 'connected').length;
  // With nothing connected, there is no telling without a probe.
  const internet = connectedServices > 0 ? 'online' : 'unknown';
  return {
    name: 'streamcrew',
    version: VERSION,
    os: `${type()} ${release()}`,
    internet,
    connectedServices,
    warnings,
  };
}

export const statusTools = [
  tool({
    ...status,
    name: 'get_state',
    title: 'Chat state',
    description: "Each chat connection's instanceId, state and viewers.",
    core: true,
    input: {},
    run: (_args, { hub }) => hub.call('state', {}),
  }),
  tool({
    ...status,
    name: 'diagnose_service',
    title: 'Diagnose a connection',
    description: 'Why a chat connection is not working, and what to do.',
    core: true,
    input: { instanceId: id },
    run: (args, { hub }) => hub.call('diagnose', args),
  }),
  tool({
    ...status,
    name: 'get_app_info',
    title: 'About',
    description: 'Version, OS and how many platforms are connected.',
    input: {},
    run: (_args, chat) => appInfo(chat),
  }),
  tool({
    ...status,
    name: 'list_log_sessions',
    title: 'Log sessions',
    description: "The hub's launches that have logs, newest first.",
    input: {},
    run: (_args, { hub }) => hub.call('logSessions', {}),
  }),
  tool({
    ...status,
    name: 'read_logs',
    title: 'Read logs',
    description: "The hub's last log records.",
    paged: true,
    input: {
      count: count(100),
      minLevel: z.enum(LOG_LEVELS).optional(),
      contains: name.optional(),
      session: name.optional().describe('current, previous or a name from list_log_sessions'),
    },
    run: (args, { hub }) => hub.call('logs', { ...args, count: Math.min(args.count, MOST_ENTRIES) }),
  }),
];
