import { parseMoment } from '@streamcrew/chat-core';
import { EVENT_TYPES } from '@streamcrew/chat-hub';
import * as z from 'zod';
import { moment, paging, parseWindow, query, service, timeWindow, tool, toPageQuery } from '../arguments.ts';

/** Clients commonly give up at 30 s. */
const LONGEST_WAIT_SECONDS = 25;
const DIGEST_MS = 600_000;
/** A platform's clock can be ahead of ours, and its newest messages still belong to "now". */
const CLOCK_LEAD_MS = 5000;

const reading = { group: 'read', core: true, effect: 'read', openWorld: true } as const;

export const readingTools = [
  tool({
    ...reading,
    name: 'get_messages',
    title: 'Messages',
    description: 'The latest chat messages or, with afterId, the next ones. Oldest first.',
    input: { ...paging, ...timeWindow },
    run: (args, { hub }) => hub.call('messages', toPageQuery(args)),
  }),
  tool({
    ...reading,
    name: 'search_messages',
    title: 'Search chat',
    description: 'Messages that contain query, as plain text in any case.',
    input: { query: query.min(1), ...paging, ...timeWindow },
    run: (args, { hub }) => hub.call('messages', toPageQuery(args)),
  }),
  tool({
    ...reading,
    name: 'wait_for_events',
    title: 'Wait for chat',
    description:
      'Waits for messages or connection changes. Pass each lastId as the next afterId to miss nothing.',
    waits: true,
    input: {
      types: z.array(z.enum(EVENT_TYPES)).optional(),
      query: query.optional(),
      ...paging,
      timeoutSec: z.number().min(0).default(20).describe(`Up to ${LONGEST_WAIT_SECONDS}`),
    },
    run({ types, timeoutSec, ...args }, { hub }, { signal }) {
      const deadline = Date.now() + Math.min(timeoutSec, LONGEST_WAIT_SECONDS) * 1000;
      return hub.call(
        'wait',
        { ...toPageQuery(args), types: types?.length ? types : EVENT_TYPES, deadline },
        signal,
      );
    },
  }),
  tool({
    ...reading,
    name: 'get_digest',
    title: 'Chat digest',
    description:
      'What chat has been saying, in 4 kB: pace, top terms and emotes, grouped questions, first-timers, paid events, moderation. By default the last 10 minutes.',
    input: { ...timeWindow, service },
    run(args, { hub }) {
      const now = Date.now();
      const { since, until } = parseWindow(args, now);
      return hub.call('digest', {
        ...args,
        since: since ?? (until ?? now) - DIGEST_MS,
        until: until ?? now + CLOCK_LEAD_MS,
      });
    },
  }),
  tool({
    ...reading,
    name: 'get_highlights',
    title: 'Highlights',
    description:
      'The moments when chat surged, as offsets into the stream with sample lines, and as chapters. By default the latest stream.',
    input: {
      ...timeWindow,
      service,
      count: z.int().min(1).max(25).default(10),
      streamStart: moment.optional().describe('Where offsets count from, if the platform does not say'),
      pace: z.boolean().optional().describe('Add message counts over time'),
    },
    run(args, { hub }) {
      const { since, until = Date.now() + CLOCK_LEAD_MS } = parseWindow(args);
      const streamStart = args.streamStart ? parseMoment('streamStart', args.streamStart) : undefined;
      return hub.call('highlights', { ...args, since, until, streamStart });
    },
  }),
  tool({
    ...reading,
    core: false,
    name: 'get_selected_messages',
    title: 'Featured messages',
    description: 'The messages that are picked out as featured.',
    paged: true,
    input: {},
    run: (_args, { hub }) => hub.call('selected', {}),
  }),
];
