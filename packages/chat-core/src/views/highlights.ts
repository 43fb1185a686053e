import { scopeCondition } from '../history/filter.ts';
import type { History } from '../history/history.ts';
import { formatMoment } from '../text/moment.ts';
import { type Quote, quote, UNTRUSTED } from './compact.ts';
import { findSurges, STEP_MS, type Surge } from './surges.ts';
import { countTerms, Tally } from './terms.ts';
import { ChatWindow, type StepCount, type WindowFilter } from './window.ts';

/** Chat reacts after the moment itself, so a chapter starts this much earlier. */
const LEAD_SECONDS = 15;
/** YouTube ignores a chapter list that has a shorter one. */
const SHORTEST_CHAPTER_SECONDS = 10;
/** A term that fewer of a surge's messages use says nothing about it. */
const LEAST_TERM_SHARE = 0.1;
const LONGEST_STREAM_MS = 48 * 3_600_000;
const DEFAULT_WINDOW_MS = 12 * 3_600_000;
const MOST_PACE_POINTS = 200;

export interface HighlightQuery extends Omit<WindowFilter, 'since'> {
  /** By default, the start of the stream. */
  since?: number;
  /** By default, what the platform reported. */
  streamStart?: number;
  count: number;
  /** Asks for the series that the surges were found in. */
  pace?: boolean;
}

interface Moment {
  time: string;
  offset: string;
  offsetSeconds: number;
  seconds: number;
  messages: number;
  timesUsual: number;
  terms: string[];
  samples: Quote[];
}

/** Messages in each step from `from` on. The last step may be unfinished. */
interface Pace {
  from: string;
  stepSeconds: number;
  counts: number[];
}

export interface Highlights {
  untrusted: string;
  offsetsFrom: string;
  note?: string;
  highlights: Moment[];
  /** For a video's description. */
  chapters: string;
  pace?: Pace;
}

/** The strongest surges of chat, in order of time. */
export async function highlights(
  history: History,
  { count, streamStart, pace, ...query }: HighlightQuery,
): Promise<Highlights> {
  const started = streamStart ?? lastStreamStart(history, query);
  const since = Math.max(query.since ?? started ?? query.until - DEFAULT_WINDOW_MS, started ?? 0);
  const window = new ChatWindow(history.database, { ...query, since });
  const origin =
    started ?? window.select<{ time: number }>('time', 'ORDER BY time LIMIT 1')[0]?.time ?? since;

  const counts = await window.countsBy(STEP_MS);
  const surges = findSurges(counts)
    .sort((a, b) => b.excess - a.excess)
    .slice(0, count)
    .sort((a, b) => a.firstStep - b.firstStep);
  const moments = await Promise.all(surges.map((surge) => describe(window, surge, origin)));
  return {
    untrusted: UNTRUSTED,
    offsetsFrom: formatMoment(origin),
    ...(started === undefined && {
      note: 'The start of the stream is unknown, so offsets count from the first message. Pass streamStart to correct them.',
    }),
    highlights: moments,
    chapters: chaptersOf(moments),
    ...(pace && { pace: paceOf(counts, window.filter) }),
  };
}

/** A long window gets longer steps, so that the series stays short. */
function paceOf(steps: readonly StepCount[], { since, until }: WindowFilter): Pace {
  const stepCount = Math.max(1, Math.floor((until - since) / STEP_MS) + 1);
  const stepsPerPoint = Math.ceil(stepCount / MOST_PACE_POINTS);
  const counts = Array.from({ length: Math.ceil(stepCount / stepsPerPoint) }, () => 0);
  for (const { step, count } of steps) {
    const point = Math.floor(step / stepsPerPoint);
    counts[point] = (counts[point] ?? 0) + count;
  }
  return { from: formatMoment(since), stepSeconds: (stepsPerPoint * STEP_MS) / 1000, counts };
}

function lastStreamStart(history: History, filter: Omit<HighlightQuery, 'count'>): number | undefined {
  const { sql, values } = scopeCondition({ ...filter, since: filter.until - LONGEST_STREAM_MS }, 'started');
  return history.database.number(`SELECT max(started) FROM streams WHERE ${sql}`, ...values);
}

async function describe({ database, filter }: ChatWindow, surge: Surge, origin: number): Promise<Moment> {
  const since = filter.since + surge.firstStep * STEP_MS;
  const end = filter.since + (surge.lastStep + 1) * STEP_MS;
  const sample = await new ChatWindow(database, {
    ...filter,
    since,
    until: Math.min(filter.until, end - 1),
  }).sample(surge.messages, 500);
  const { terms, emotes } = countTerms(sample);
  const used = [...emotes.top(3), ...terms.top(3)].sort((a, b) => b[1] - a[1]);
  const lines = new Tally();
  for (const { text } of sample) lines.add(text);

  const offsetSeconds = Math.max(0, Math.round((since - origin) / 1000));
  return {
    time: formatMoment(since),
    offset: clock(offsetSeconds),
    offsetSeconds,
    seconds: (end - since) / 1000,
    messages: surge.messages,
    timesUsual: Number(surge.ratio.toFixed(1)),
    terms: used
      .filter(([, count]) => count >= sample.length * LEAST_TERM_SHARE)
      .slice(0, 3)
      .map(([term]) => term),
    samples: lines.top(3).map(([text]) => quote(text)),
  };
}

function chaptersOf(moments: readonly Moment[]): string {
  const chapters = moments.map(({ offsetSeconds, terms }) => {
    const start = Math.max(SHORTEST_CHAPTER_SECONDS, offsetSeconds - LEAD_SECONDS);
    return `${clock(start)} ${terms.join(', ') || 'Highlight'}`;
  });
  return ['0:00 Start', ...chapters].join('\n');
}

/** `4:05` or `1:04:05` */
function clock(seconds: number): string {
  const pad = (part: number): string => String(part).padStart(2, '0');
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}
