import { fold, KINDS, parseMoment } from '@streamcrew/chat-core';
import type { ArgsOf, HubLink } from '@streamcrew/chat-hub';
import { MAX_RESULT_BYTES, toolMaker } from '@streamcrew/mcp-kit';
import { type Environment, Failure } from '@streamcrew/safety';
import * as z from 'zod';

export interface Chat {
  hub: HubLink;
  environment: Environment;
}

export const tool = toolMaker<Chat>();

export const MOST_ENTRIES = 500;
/** The dispatcher's own cut would leave `lastId` past what was returned. The rest is for the other fields. */
const PAGE_BYTES = MAX_RESULT_BYTES - 4000;

export const id = z.string().trim().min(1).max(200);
export const name = z.string().max(200);
export const moment = z.string().max(60);
export const service = name.optional().describe('Platform, or platform:channel');
export const query = z
  .string()
  .max(500)
  .refine((text) => text === '' || fold(text) !== '', 'Has no visible character');

export const count = (fallback: number): z.ZodDefault<z.ZodInt> =>
  z.int().min(1).default(fallback).describe(`Up to ${MOST_ENTRIES}`);

export const paging = {
  count: count(30),
  afterId: name.optional().describe('A message id or the last lastId'),
  service,
  author: query.optional().describe('Part of a name'),
  kinds: z.array(z.enum(KINDS)).optional(),
};

export const timeWindow = {
  since: moment.optional().describe('10m, 2h or an ISO time'),
  until: moment.optional(),
};

interface Times {
  since?: string;
  until?: string;
}

export function parseWindow(
  { since, until }: Times,
  now = Date.now(),
): Record<keyof Times, number | undefined> {
  const from = since ? parseMoment('since', since, now) : undefined;
  const to = until ? parseMoment('until', until, now) : undefined;
  if (from !== undefined && from > (to ?? now))
    throw new Failure('bad_arguments', `since must be earlier than ${until ? 'until' : 'now'}.`);
  return { since: from, until: to };
}

export function toPageQuery(
  args: z.output<z.ZodObject<typeof paging>> & Times & { query?: string },
): ArgsOf<'messages'> {
  return { ...args, ...parseWindow(args), count: Math.min(args.count, MOST_ENTRIES), maxBytes: PAGE_BYTES };
}
