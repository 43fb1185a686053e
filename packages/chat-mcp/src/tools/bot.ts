import type { Environment } from '@streamcrew/safety';
import * as z from 'zod';
import { tool } from '../arguments.ts';
import { requireWritable } from '../gate.ts';

const loadControl = (): Promise<typeof import('@streamcrew/chat-bot/control')> =>
  import('@streamcrew/chat-bot/control');

async function switchBot(environment: Environment, action: 'stop' | 'allow'): Promise<object> {
  // No setting stands between anybody and a stop.
  if (action === 'allow') requireWritable(environment.settings, 'local');
  const { allowBot, botStatus, stopBot } = await loadControl();
  await (action === 'stop' ? stopBot : allowBot)(environment);
  return { ok: true, ...(await botStatus(environment)) };
}

export const botTools = [
  tool({
    group: 'bot',
    name: 'get_bot_status',
    title: 'Bot status',
    description: 'Whether the bot runs, and whether its kill switch has stopped it.',
    effect: 'read',
    input: {},
    run: async (_args, { environment }) => (await loadControl()).botStatus(environment),
  }),
  tool({
    group: 'bot',
    name: 'switch_bot',
    title: 'Kill switch',
    description: 'stop ends the bot at once and keeps it from starting. allow lets the user start it again.',
    effect: 'write',
    idempotent: true,
    input: { action: z.enum(['stop', 'allow']) },
    run: ({ action }, { environment }) => switchBot(environment, action),
  }),
];
