import { runBatch } from '@streamcrew/obs-core';
import * as z from 'zod';
import { name, tool } from '../arguments.ts';

const group = 'protocol';
const requestData = z.record(z.string(), z.unknown()).optional();

export const protocolTools = [
  tool({
    name: 'obs_batch',
    title: 'Raw requests',
    description: 'Send obs-websocket requests in order. Not a transaction: prefer obs_apply.',
    group,
    effect: 'destructive',
    openWorld: true,
    paged: true,
    input: {
      requests: z
        .array(z.strictObject({ requestType: name, requestId: name.optional(), requestData }))
        .min(1)
        .max(100),
      halt_on_failure: z.boolean().default(false),
      execution_type: z.enum(['serial_realtime', 'serial_frame', 'parallel']).default('serial_realtime'),
    },
    plan: (args, { planner }, { signal }) =>
      runBatch(planner, {
        requests: args.requests,
        haltOnFailure: args.halt_on_failure,
        executionType: args.execution_type,
        signal,
      }),
  }),
];
