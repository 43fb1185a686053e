import { controlOutput, setStreamService } from '@streamcrew/obs-core';
import * as z from 'zod';
import { name, path, tool } from '../arguments.ts';

const group = 'outputs';

export const outputTools = [
  tool({
    name: 'obs_stream',
    title: 'Stream',
    description: 'Go live or end the stream. Waits for the outcome.',
    group,
    core: true,
    effect: 'destructive',
    openWorld: true,
    input: { action: z.enum(['start', 'stop', 'toggle']) },
    plan: (args, { planner }) => controlOutput(planner, 'stream', args),
  }),
  tool({
    name: 'obs_record',
    title: 'Record',
    description: 'stop and clip (records for `seconds`) return the finished file.',
    group,
    core: true,
    effect: 'write',
    input: {
      action: z.enum(['start', 'stop', 'pause', 'resume', 'clip', 'chapter', 'split']),
      seconds: z.number().min(1).max(35).default(10),
      chapter_name: name.optional(),
    },
    plan: ({ action, seconds, chapter_name }, { planner }) =>
      controlOutput(planner, 'record', { action, seconds, name: chapter_name }),
  }),
  tool({
    name: 'obs_replay_buffer',
    title: 'Replay buffer',
    description: 'save returns the file.',
    group,
    core: true,
    effect: 'write',
    input: { action: z.enum(['start', 'stop', 'save']) },
    plan: (args, { planner }) => controlOutput(planner, 'replay_buffer', args),
  }),
  tool({
    name: 'obs_virtualcam',
    title: 'Virtual camera',
    description: 'Start or stop the virtual camera.',
    group,
    core: true,
    effect: 'write',
    input: { action: z.enum(['start', 'stop', 'toggle']) },
    plan: (args, { planner }) => controlOutput(planner, 'virtualcam', args),
  }),
  tool({
    name: 'obs_set_stream_service',
    title: 'Set destination',
    description: 'Set the stream server (default OBS_STREAM_SERVER). The key comes only from OBS_STREAM_KEY.',
    group,
    effect: 'destructive',
    idempotent: true,
    input: { server: path.optional(), service_type: name.default('rtmp_custom') },
    plan: (args, { planner, environment }) =>
      planner.action(setStreamService(environment.settings, args.service_type, args.server)),
  }),
];
