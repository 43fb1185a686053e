import { Failure } from '@streamcrew/safety';
import * as z from 'zod';
import { camera, source, tool } from '../arguments.ts';
import { snapshot, SNAPSHOT_DEFAULTS } from '../pictures.ts';

/** What fits in one call. */
const LONGEST_WAIT_SEC = 40;

const read = { group: 'capture', effect: 'read' } as const;
const write = { group: 'capture', effect: 'write', actsAtOnce: true } as const;

export const captureTools = [
  tool({
    ...read,
    core: true,
    name: 'obsbot_capture_snapshot',
    title: 'Take a snapshot',
    description: 'What the camera sees, also while OBS is using it.',
    input: {
      resolution: z.int().min(256).max(1920).default(SNAPSHOT_DEFAULTS.resolution).describe('Longest edge'),
      quality: z.int().min(1).max(100).default(SNAPSHOT_DEFAULTS.quality),
      settleMs: z
        .int()
        .min(0)
        .max(15_000)
        .default(SNAPSHOT_DEFAULTS.settleMs)
        .describe('For exposure to settle'),
      source,
      camera,
    },
    run: (args, rig, { signal }) => snapshot(rig, args, { camera: args.camera, signal }),
  }),
  tool({
    ...write,
    name: 'obsbot_capture_record',
    title: 'Record',
    description:
      'Records to a file until the time is up, it is stopped or this server ends. While OBS has the camera, record in OBS.',
    input: {
      durationSec: z.number().min(0.1).max(86_400).optional().describe('Default 3600'),
      audio: z.boolean().default(true),
      outputPath: z
        .string()
        .min(1)
        .max(4096)
        .optional()
        .describe('.mp4, .mov or .mkv; relative to Videos/OBSBOT'),
      source,
      wait: z.boolean().default(false).describe(`Until it has ended, for up to ${LONGEST_WAIT_SEC} s`),
      camera,
    },
    plan(args, { sessions }, { signal }) {
      if (args.wait && (args.durationSec ?? Infinity) > LONGEST_WAIT_SEC) {
        throw new Failure('bad_arguments', `wait needs a durationSec of ${LONGEST_WAIT_SEC} or less.`);
      }
      return sessions.record(args, signal);
    },
  }),
  tool({
    ...write,
    name: 'obsbot_capture_preview',
    title: 'Open a preview',
    description: "Shows the video in a window on the user's screen.",
    input: { source, camera },
    plan: (args, { sessions }, { signal }) => sessions.preview(args, signal),
  }),
  tool({
    ...write,
    name: 'obsbot_capture_stop',
    title: 'Stop a capture',
    description: 'Ends a recording or a preview.',
    input: { sessionId: z.string().min(1).max(64) },
    plan: (args, { sessions }) => sessions.stop(args.sessionId),
  }),
  tool({
    ...read,
    name: 'obsbot_capture_list',
    title: 'List captures',
    description: 'The recordings and previews that are running or have failed.',
    input: {},
    run: (_, { sessions }) => sessions.list(),
  }),
];
