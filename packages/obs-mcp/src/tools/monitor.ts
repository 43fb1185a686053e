import { preflight, readAudioLevels } from '@streamcrew/obs-core';
import * as z from 'zod';
import { name, tool } from '../arguments.ts';

const read = { group: 'monitor', effect: 'read', core: true } as const;
const listenMs = z.int().min(200).max(10_000).default(1500);

export const monitorTools = [
  tool({
    ...read,
    name: 'obs_preflight',
    title: 'Preflight',
    description:
      'Go or no-go with a fix for each finding; stream health while live. The streamer should speak meanwhile.',
    paged: true,
    input: { microphone: name.optional(), listen_ms: listenMs },
    run: (args, { client }, { signal }) =>
      preflight(client, { microphone: args.microphone, listenMs: args.listen_ms, signal }),
  }),
  tool({
    ...read,
    name: 'obs_audio_levels',
    title: 'Audio levels',
    description: 'Measure levels in dBFS.',
    paged: true,
    input: { input_name: name.optional(), listen_ms: listenMs },
    run: (args, { client }, { signal }) => readAudioLevels(client, args.input_name, args.listen_ms, signal),
  }),
  tool({
    ...read,
    name: 'obs_wait_for_event',
    title: 'Wait for event',
    description: 'Wait for OBS events, such as StreamStateChanged. Pass the last cursor to miss none.',
    input: {
      types: z.array(name).optional(),
      cursor: name.optional(),
      timeout_sec: z.number().min(0).max(45).default(20),
    },
    run: ({ types, cursor, timeout_sec }, { events }, { signal }) =>
      events.wait({ types, cursor, timeoutMs: timeout_sec * 1000, signal }),
  }),
];
