import { readHistory, restore, undo } from '@streamcrew/obs-core';
import * as z from 'zod';
import { path, tool } from '../arguments.ts';

const group = 'history';

export const historyTools = [
  tool({
    name: 'obs_history',
    title: 'History',
    description: 'Recent writes, newest first.',
    group,
    core: true,
    effect: 'read',
    input: { count: z.int().min(1).max(50).default(10) },
    run: (args, { planner }) => readHistory(planner, args.count),
  }),
  tool({
    name: 'obs_undo',
    title: 'Undo',
    description: "Take back the last writes, deletions too. Never overwrites the streamer's later changes.",
    group,
    core: true,
    effect: 'destructive',
    input: {
      steps: z.int().min(1).max(50).default(1),
      skip_conflicts: z.boolean().default(false),
      times: z.array(z.string()).max(50).optional().describe('From obs_history; refuses other steps'),
    },
    plan: (args, { planner }) =>
      undo(planner, { steps: args.steps, times: args.times, skipConflicts: args.skip_conflicts }),
  }),
  tool({
    name: 'obs_backup_scene_collection',
    title: 'Back up',
    description: 'Save the whole collection, without secrets, to a JSON file.',
    group,
    effect: 'write',
    input: { path: path.optional(), overwrite: z.boolean().default(false) },
    plan: (args, { backups }) => backups.save(args),
  }),
  tool({
    name: 'obs_restore_backup',
    title: 'Restore',
    description: 'Bring the collection back to a backup, removing what came after it.',
    group,
    effect: 'destructive',
    idempotent: true,
    paged: true,
    input: { path },
    plan: (args, { planner, client, backups, environment }) =>
      planner.action(restore(client, environment.redactor, backups.resolve(args.path))),
  }),
];
