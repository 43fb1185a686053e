import type { Action } from '@streamcrew/safety';
import * as z from 'zod';
import { id, name, tool } from '../arguments.ts';
import { requireWritable } from '../gate.ts';

/** It brings YAML, OBS and the camera with it, which most conversations never need. */
const loadCues = (): Promise<typeof import('@streamcrew/chat-bot/cues')> =>
  import('@streamcrew/chat-bot/cues');

const FORMAT = {
  example:
    'when: raid\nat_least: 5\ncooldown: 1m\ndo:\n  - hold: Party\n    for: 10s\n  - say: Welcome, {user}!',
  when: 'command (command, who: moderators|everyone); raid, subscription, gift, cheer (at_least); donation (at_least, currency); reward (reward); scene (scene); timer (every, after_messages); follow; surge; stream_start; stream_end. Any takes cooldown and enabled',
  do: 'scene; hold (for); show (for, in); text (to); play; replay: save|start; marker; preset; tracking: on|off; say; wait',
  placeholders: '{user} {text} {amount} {scene}, in say, to and marker',
};

export const cueTools = [
  tool({
    group: 'cues',
    name: 'list_cues',
    title: 'List cues',
    description: "The bot's commands and cues, whether it runs, and the format that edit_cue takes.",
    effect: 'read',
    paged: true,
    input: {},
    async run(_args, { environment }) {
      const [{ listCues }, { botStatus }] = await Promise.all([
        loadCues(),
        import('@streamcrew/chat-bot/control'),
      ]);
      return { bot: await botStatus(environment), format: FORMAT, ...listCues(environment) };
    },
  }),
  tool({
    group: 'cues',
    name: 'rehearse_cues',
    title: 'Rehearse cues',
    description: 'What the bot would do for a made-up event, checked against OBS and the camera.',
    effect: 'read',
    input: {
      event: name.describe("message, or a cue's when"),
      text: z.string().max(500).optional().describe('The chat line, reward title or scene name'),
      user: name.optional(),
      amount: z.number().min(0).optional(),
      currency: name.optional(),
      moderator: z.boolean().default(true),
    },
    run: async (args, { environment }) => (await loadCues()).rehearse(environment, args),
  }),
  tool({
    group: 'cues',
    name: 'edit_cue',
    title: 'Edit a cue',
    description: 'Adds, replaces or removes one cue. A running bot takes it up at once.',
    effect: 'destructive',
    input: {
      name: id,
      yaml: z.string().max(20_000).optional().describe('The whole cue; list_cues gives the format'),
      remove: z.boolean().optional(),
    },
    plan(args, { environment }) {
      const editing = async (): Promise<Action> => (await loadCues()).editCue(environment, args);
      return {
        preview: async () => (await editing()).preview(),
        async perform() {
          // A cue reaches the audience, and has a dry run, so it is gated as a post is.
          requireWritable(environment.settings, 'platform');
          return (await editing()).perform();
        },
      };
    },
  }),
];
