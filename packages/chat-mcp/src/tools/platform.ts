import type { ArgsOf } from '@streamcrew/chat-hub';
import type { Call } from '@streamcrew/mcp-kit';
import type { Action } from '@streamcrew/safety';
import * as z from 'zod';
import { type Chat, id, tool } from '../arguments.ts';
import { requireWritable } from '../gate.ts';

type PlatformWrite = 'send' | 'moderate' | 'setStreamInfo' | 'clip';

const platform = { group: 'platform', core: true, openWorld: true } as const;
const service = id.optional().describe("An instanceId. Default: each platform's own channel");
const words = z.string().trim().min(1);

/** The hub's owner holds the logins, so it makes both the preview and the change. */
function viaHub<Name extends PlatformWrite>(
  { hub, environment }: Chat,
  name: Name,
  args: Omit<ArgsOf<Name>, 'isDryRun'>,
  { signal }: Call,
): Action {
  // The owner hides the secrets that it knows, but it may not know ours.
  const safeArgs = environment.redactor.redact(args);
  const call = (isDryRun: boolean): Promise<object> =>
    hub.call(name, { ...safeArgs, isDryRun } as ArgsOf<Name>, signal);
  return {
    preview: async () => ({ requests: [], ...(await call(true)) }),
    async perform() {
      requireWritable(environment.settings, 'platform');
      return call(false);
    },
  };
}

export const platformTools = [
  tool({
    ...platform,
    name: 'platform_send',
    title: 'Post in chat',
    description: "Posts in the real chat, marked as a bot's and cut to the platform's length.",
    effect: 'write',
    input: { text: words.max(10_000), service, replyTo: id.optional().describe('A message id') },
    plan: (args, chat, call) => viaHub(chat, 'send', args, call),
  }),
  tool({
    ...platform,
    name: 'platform_moderate',
    title: 'Moderate',
    description:
      'Moderates the real chat. delete takes messageId. The others take one of messageId (its author), userId and userName.',
    effect: 'destructive',
    input: {
      action: z.enum(['delete', 'timeout', 'ban', 'unban']),
      messageId: id.optional(),
      userId: id.optional().describe('An authorId'),
      userName: id.optional(),
      durationSec: z.int().min(1).optional().describe('Required for timeout'),
      reason: words.max(500).optional(),
      service,
    },
    plan: (args, chat, call) => viaHub(chat, 'moderate', args, call),
  }),
  tool({
    ...platform,
    name: 'platform_set_stream_info',
    title: 'Title and category',
    description: "Sets the stream's title, category or both, and returns the previous ones.",
    effect: 'write',
    idempotent: true,
    input: {
      title: words.max(1000).optional(),
      category: words.max(200).optional().describe('Its exact name'),
      service,
    },
    plan: (args, chat, call) => viaHub(chat, 'setStreamInfo', args, call),
  }),
  tool({
    ...platform,
    name: 'platform_clip',
    title: 'Clip or marker',
    description: 'Makes a public clip of the last moments, or a private marker. The stream must be live.',
    effect: 'write',
    input: {
      type: z.enum(['clip', 'marker']).default('clip'),
      title: words.max(1000).optional(),
      durationSec: z.int().min(5).max(60).optional(),
      service,
    },
    plan: ({ durationSec, ...args }, chat, call) =>
      viaHub(chat, 'clip', { ...args, seconds: durationSec }, call),
  }),
];
