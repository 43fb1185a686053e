import { describeRequest, query, runBatch } from '@streamcrew/obs-core';
import * as z from 'zod';
import { name, tool } from '../arguments.ts';

const group = 'protocol';
const requestData = z.record(z.string(), z.unknown()).optional();

export const protocolTools = [
  tool({
    name: 'obs_describe_request',
    title: 'Describe request',
    description: 'The fields of an obs-websocket request; with no name, all requests.',
    group,
    effect: 'read',
    input: { request_type: name.optional() },
    run: (args, { client }) => describeRequest(client, args.request_type),
  }),
  tool({
    name: 'obs_query',
    title: 'Raw read',
    description: 'Send any Get request of obs-websocket.',
    group,
    effect: 'read',
    paged: true,
    input: { request_type: name, request_data: requestData },
    run: (args, { client }) => query(client, args.request_type, args.request_data),
  }),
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
    plan: (args, { planner }) =>
      runBatch(planner, {
        requests: args.requests,
        haltOnFailure: args.halt_on_failure,
        executionType: args.execution_type,
      }),
  }),
];
