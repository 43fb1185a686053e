// The cue file's format. The JSON Schema for editors is made from it.
import { PRESET_SLOTS, TRACKING_MODES } from '@streamcrew/obsbot-core';
import * as z from 'zod';
import { command, name, span, template, text } from './values.ts';

export const FORMAT_VERSION = 1;
const MOST_CUES = 200;
const MOST_STEPS = 20;
const HOUR_MS = 3_600_000;

const duration = span(100, HOUR_MS);
const spoken = template.refine((words) => words.trim() !== '', 'It is empty.');

/** Each step by its verb, the key that says what it does. */
export const STEPS = {
  scene: z.strictObject({ scene: name.describe('Switch to this scene') }),
  hold: z.strictObject({ hold: name.describe('Switch to this scene, then return'), for: duration }),
  show: z.strictObject({
    show: name.describe('Show this item, then hide it'),
    for: duration,
    in: name.optional().describe('Its scene, if it is in several'),
  }),
  text: z.strictObject({ text: name.describe('Set this text source'), to: template }),
  play: z.strictObject({ play: name.describe('Play this media source from its start') }),
  replay: z.strictObject({ replay: z.enum(['save', 'start']).describe("Work OBS's replay buffer") }),
  marker: z.strictObject({ marker: template.describe('Add a stream marker with this title') }),
  preset: z.strictObject({
    preset: z
      .union([name, z.int().min(1).max(PRESET_SLOTS)], `Give a name, or a slot from 1 to ${PRESET_SLOTS}.`)
      .describe('Recall this camera preset'),
  }),
  tracking: z.strictObject({
    tracking: z
      .literal(['on', 'off', true, false, ...TRACKING_MODES])
      .describe("Switch the camera's tracking"),
  }),
  say: z.strictObject({ say: spoken.describe('Post this in chat') }),
  wait: z.strictObject({ wait: duration.describe('Pause before the next step') }),
};
export type Step = z.output<(typeof STEPS)[keyof typeof STEPS]>;

const atLeast = (what: string): z.ZodOptional<z.ZodNumber> => z.number().min(0).optional().describe(what);
const common = {
  do: z
    .array(z.union(Object.values(STEPS)))
    .min(1)
    .max(MOST_STEPS)
    .describe('The steps, in order'),
  cooldown: span().optional().describe('The least time between two runs, such as 30s'),
  enabled: z.boolean().default(true),
};

const cue = z.discriminatedUnion('when', [
  z.strictObject({
    when: z.literal('command'),
    command,
    who: z
      .enum(['moderators', 'everyone'])
      .optional()
      .describe('Left out: everyone if the cue only talks, otherwise moderators'),
    ...common,
  }),
  z.strictObject({ when: z.literal('raid'), at_least: atLeast('Raiders'), ...common }),
  z.strictObject({ when: z.literal('subscription'), at_least: atLeast('Months'), ...common }),
  z.strictObject({ when: z.literal('gift'), at_least: atLeast('Gifted subscriptions'), ...common }),
  z.strictObject({ when: z.literal('cheer'), at_least: atLeast('Bits'), ...common }),
  z
    .strictObject({
      when: z.literal('donation'),
      at_least: atLeast('In the currency given'),
      currency: z.string().length(3, 'Give a code of three letters, such as USD.').toUpperCase().optional(),
      ...common,
    })
    .refine(({ at_least, currency }) => at_least === undefined || currency !== undefined, {
      path: ['at_least'],
      message: 'An amount needs its currency, such as "currency: USD".',
    }),
  z.strictObject({ when: z.literal('reward'), reward: name.optional().describe('Its title'), ...common }),
  z.strictObject({ when: z.literal('scene'), scene: name.optional().describe('Left out: any'), ...common }),
  z.strictObject({
    when: z.literal('timer'),
    every: span(1000),
    after_messages: z.int().min(0).default(5).describe('How much chat it waits for since its last run'),
    ...common,
  }),
  z.strictObject({ when: z.enum(['follow', 'surge', 'stream_start', 'stream_end']), ...common }),
]);

export const WHENS: string[] = cue.options.flatMap(({ shape }): string[] =>
  'options' in shape.when ? shape.when.options : [shape.when.value],
);

export const cueFile = z.strictObject({
  version: z.literal(FORMAT_VERSION),
  persona: z
    .strictObject({
      name: name.trim().min(1).default('Crewbot').describe('Viewers address the bot by this name'),
      style: text(4000).default('Friendly and brief.').describe('How it talks, and what it should know'),
    })
    .prefault({}),
  replies: z
    .enum(['addressed', 'always', 'never'])
    .default('addressed')
    .describe('Which messages the model answers'),
  cues: z
    .record(name, cue)
    .refine((cues) => Object.keys(cues).length <= MOST_CUES, `A file holds at most ${MOST_CUES} cues.`)
    .nullish(),
});

export type Cue = z.output<typeof cue> & { name: string; isBuiltIn?: true };
export type When = Cue['when'];

/** What the bot runs by: the file's cues, and the scene commands that it leaves alone. */
export interface CueSheet extends Pick<z.output<typeof cueFile>, 'persona' | 'replies'> {
  cues: Cue[];
}

const SCENE_COMMANDS = { starting: 'Starting', live: 'Live', brb: 'BRB', ending: 'Ending' };

export function toSheet({ persona, replies, cues }: z.output<typeof cueFile>): CueSheet {
  const own = Object.entries(cues ?? {}).map(([cueName, body]): Cue => ({ ...body, name: cueName }));
  const builtIn = Object.entries(SCENE_COMMANDS)
    .filter(([word]) => !own.some((other) => other.when === 'command' && other.command === word))
    .map(([word, scene]): Cue => ({
      name: `!${word}`,
      when: 'command',
      command: word,
      do: [{ scene }],
      enabled: true,
      isBuiltIn: true,
    }));
  return { persona, replies, cues: [...builtIn, ...own] };
}

export function jsonSchema(): object {
  return { title: 'streamcrew cues', ...z.toJSONSchema(cueFile, { io: 'input', target: 'draft-7' }) };
}
