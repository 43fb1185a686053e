import { controlMedia, setFilterEnabled, setMute, setVolume } from '@streamcrew/obs-core';
import * as z from 'zod';
import { inputArgs, name, ref, sourceArgs, tool } from '../arguments.ts';

const setter = { group: 'sources', effect: 'write', idempotent: true } as const;

export const sourceTools = [
  tool({
    ...setter,
    name: 'obs_media',
    title: 'Media',
    description: 'Control a media source.',
    core: true,
    idempotent: false,
    input: {
      input_name: name,
      action: z.enum(['play', 'pause', 'stop', 'restart', 'seek']),
      position_ms: z.int().min(0).optional(),
    },
    plan: (args, { planner }) =>
      controlMedia(planner, { input: args.input_name, action: args.action, positionMs: args.position_ms }),
  }),
  tool({
    ...setter,
    name: 'obs_set_input_mute',
    title: 'Mute',
    description: 'Mute or unmute an input.',
    input: { ...inputArgs, muted: z.boolean() },
    plan: (args, { planner }) => planner.action(setMute(ref('input', args), args.muted)),
  }),
  tool({
    ...setter,
    name: 'obs_set_input_volume',
    title: 'Set volume',
    description: "Set an input's volume in dB or as a factor.",
    input: {
      ...inputArgs,
      volume_db: z.number().min(-100).max(26).optional(),
      volume_mul: z.number().min(0).max(20).optional(),
    },
    plan: (args, { planner }) =>
      planner.action(setVolume(ref('input', args), { volumeDb: args.volume_db, volumeMul: args.volume_mul })),
  }),
  tool({
    ...setter,
    name: 'obs_set_source_filter_enabled',
    title: 'Switch filter',
    description: 'Turn a filter on or off.',
    input: { ...sourceArgs, filter_name: name, enabled: z.boolean() },
    plan: (args, { planner }) =>
      planner.action(setFilterEnabled(ref('source', args), args.filter_name, args.enabled)),
  }),
];
