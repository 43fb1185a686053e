import {
  setItemVisible,
  setPreview,
  setProgram,
  setStudioMode,
  setTransition,
  takePreviewToAir,
} from '@streamcrew/obs-core';
import * as z from 'zod';
import { name, optionalRef, ref, sceneArgs, tool, transitionMs } from '../arguments.ts';

const setter = { group: 'scenes', effect: 'write', idempotent: true } as const;

export const sceneTools = [
  tool({
    ...setter,
    name: 'obs_set_current_scene',
    title: 'Switch scene',
    description: 'Put a scene on air.',
    core: true,
    input: sceneArgs,
    plan: (args, { planner }) => planner.action(setProgram(ref('scene', args))),
  }),
  tool({
    ...setter,
    name: 'obs_set_preview_scene',
    title: 'Set preview',
    description: 'Choose the preview scene in studio mode.',
    input: sceneArgs,
    plan: (args, { planner }) => planner.action(setPreview(ref('scene', args))),
  }),
  tool({
    ...setter,
    name: 'obs_set_studio_mode',
    title: 'Studio mode',
    description: 'Turn studio mode on or off.',
    input: { enabled: z.boolean() },
    plan: (args, { planner }) => planner.action(setStudioMode(args.enabled)),
  }),
  tool({
    ...setter,
    name: 'obs_set_transition',
    title: 'Set transition',
    description: 'Choose the transition, its length or both.',
    input: { transition_name: name.optional(), duration: transitionMs.optional() },
    plan: (args, { planner }) => planner.action(setTransition(args.transition_name, args.duration)),
  }),
  tool({
    ...setter,
    name: 'obs_trigger_studio_transition',
    title: 'Take preview',
    description: 'Put the preview on air in studio mode.',
    idempotent: false,
    input: {},
    plan: (_, { planner }) => planner.action(takePreviewToAir()),
  }),
  tool({
    ...setter,
    name: 'obs_set_scene_item_enabled',
    title: 'Show or hide',
    description: 'Show or hide an item, by source_name (scene optional) or by scene and id.',
    input: {
      ...sceneArgs,
      source_name: name.optional(),
      scene_item_id: z.int().min(0).optional(),
      enabled: z.boolean(),
    },
    plan: (args, { planner }) =>
      planner.action(
        setItemVisible(
          optionalRef('scene', args),
          { source: args.source_name, id: args.scene_item_id },
          args.enabled,
        ),
      ),
  }),
];
