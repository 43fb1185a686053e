import { holdScene, micChain, scenePack, transitions } from '@streamcrew/obs-core';
import * as z from 'zod';
import { backupArgs, backupTarget, inputArgs, name, path, ref, tool, transitionMs } from '../arguments.ts';

const recipe = { group: 'recipes', effect: 'write', idempotent: true } as const;

export const recipeTools = [
  tool({
    ...recipe,
    name: 'obs_recipe_scene_pack',
    title: 'Scene pack',
    description: 'Back up, then add empty Starting, Live, BRB and Ending scenes.',
    input: backupArgs,
    plan: (args, { planner, backups }) => backups.before(planner.action(scenePack()), backupTarget(args)),
  }),
  tool({
    ...recipe,
    name: 'obs_recipe_transitions',
    title: 'Transitions',
    description: 'Back up, set up an existing stinger if given a path, and select Fade.',
    input: {
      duration: transitionMs.default(300),
      stinger_name: name.default('Stinger'),
      stinger_path: path.optional(),
      stinger_point_ms: z.int().min(0).max(60_000).default(500),
      ...backupArgs,
    },
    plan(args, { planner, backups, client }) {
      const stinger =
        args.stinger_path === undefined
          ? undefined
          : { name: args.stinger_name, path: args.stinger_path, transitionPointMs: args.stinger_point_ms };
      return backups.before(planner.action(transitions(client, args.duration, stinger)), backupTarget(args));
    },
  }),
  tool({
    ...recipe,
    name: 'obs_recipe_mic_chain',
    title: 'Microphone chain',
    description: 'Back up, then add noise suppression, gate, compressor and limiter.',
    input: { ...inputArgs, ...backupArgs },
    plan: (args, { planner, backups }) =>
      backups.before(planner.action(micChain(ref('input', args))), backupTarget(args)),
  }),
  tool({
    ...recipe,
    name: 'obs_recipe_celebration',
    title: 'Celebration',
    description: 'Back up, show the Celebration scene for a moment, and switch back.',
    idempotent: false,
    input: { hold_ms: z.int().min(200).max(10_000).default(2000), ...backupArgs },
    plan: (args, { planner, backups }) =>
      backups.before(holdScene(planner, 'Celebration', args.hold_ms), backupTarget(args)),
  }),
];
