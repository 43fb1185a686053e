import type { Redactor } from '@streamcrew/safety';
import { scopeCondition } from '../history/filter.ts';
import type { History } from '../history/history.ts';
import { shorten } from '../text/fold.ts';
import { formatMoment } from '../text/moment.ts';
import { looksLikeOverride } from '../text/override.ts';
import { jsonBytes, UNTRUSTED } from './compact.ts';
import { type Asked, groupQuestions, IS_QUESTION, type QuestionGroup } from './questions.ts';
import { countTerms } from './terms.ts';
import { ChatWindow, type WindowFilter } from './window.ts';

/** Leaves room, within 4 kB, for a warning from the hub. */
const MAX_BYTES = 3600;
const MOST_SAMPLED = 10_000;
const MOST_QUESTIONS = 1000;
const PACE_STEPS = 12;
const LONGEST_NAME = 30;

/** A partner channel's income is not ours, and a tool can claim any. */
const IS_OUR_EVENT = `AND kind <> 'message' AND kind <> 'notice' AND coalesce(details ->> 'origin', '') NOT IN ('partner', 'tool')`;

export interface Digest {
  untrusted: string;
  since: string;
  until: string;
  messages: number;
  chatters: number;
  pace: { perMinute: number; stepSeconds: number; counts: number[] };
  /** Present if terms, emotes and `flagged` were counted in only this many messages. */
  sampled?: number;
  terms: [term: string, messages: number][];
  emotes: [code: string, messages: number][];
  questions: QuestionGroup[];
  firstTimers: { count: number; names: string[] };
  events: { kind: string; count: number; total?: number; unit?: string }[];
  supporters: { name: string; total: number; unit: string }[];
  moderation: Record<string, number>;
  flagged: number;
}

/** Any window of chat in 4 kB. It is redacted here, because that can make it longer. */
export async function digest(history: History, filter: WindowFilter, redactor: Redactor): Promise<Digest> {
  const window = new ChatWindow(history.database, filter);
  const pace = await paceOf(window);
  const messages = pace.counts.reduce((sum, count) => sum + count, 0);
  const sample = await window.sample(messages, MOST_SAMPLED);
  const { terms, emotes } = countTerms(sample);

  const result = redactor.redact<Digest>({
    untrusted: UNTRUSTED,
    since: formatMoment(filter.since),
    until: formatMoment(filter.until),
    messages,
    chatters: await countChatters(window),
    pace,
    ...(messages > MOST_SAMPLED && { sampled: sample.length }),
    terms: terms.top(20),
    emotes: emotes.top(10),
    questions: groupQuestions(await latestQuestions(window), 8),
    firstTimers: await firstTimersOf(window),
    events: eventsOf(window),
    supporters: supportersOf(window),
    moderation: moderationOf(window),
    flagged: sample.filter(({ text }) => looksLikeOverride(text)).length,
  });

  const lists = [
    result.terms,
    result.emotes,
    result.questions,
    result.firstTimers.names,
    result.events,
    result.supporters,
  ];
  while (jsonBytes(result) > MAX_BYTES) lists.sort((a, b) => jsonBytes(b) - jsonBytes(a))[0]?.pop();
  return result;
}

async function paceOf(window: ChatWindow): Promise<Digest['pace']> {
  const spanMs = Math.max(1, window.filter.until - window.filter.since);
  const stepSeconds = Math.ceil(spanMs / PACE_STEPS / 1000);
  const counts = Array.from({ length: Math.ceil(spanMs / stepSeconds / 1000) }, () => 0);
  let total = 0;
  for (const { step, count } of await window.countsBy(stepSeconds * 1000)) {
    // The window includes its last millisecond.
    const at = Math.min(step, counts.length - 1);
    counts[at] = (counts[at] ?? 0) + count;
    total += count;
  }
  return { perMinute: Number(((total * 60_000) / spanMs).toPrecision(3)), stepSeconds, counts };
}

async function countChatters(window: ChatWindow): Promise<number> {
  const chatters = new Set<string>();
  for await (const slice of window.slices())
    for (const { id } of slice.select<{ id: string }>('DISTINCT +author_id AS id')) chatters.add(id);
  return chatters.size;
}

async function latestQuestions(window: ChatWindow): Promise<Asked[]> {
  const asked: Asked[] = [];
  for await (const slice of window.slices()) {
    asked.push(
      ...slice.lines(`AND ${IS_QUESTION} ORDER BY time DESC LIMIT ?`, MOST_QUESTIONS - asked.length),
    );
    if (asked.length === MOST_QUESTIONS) break;
  }
  return asked;
}

async function firstTimersOf(window: ChatWindow): Promise<Digest['firstTimers']> {
  const names = new Map<string, string>();
  for await (const slice of window.slices()) {
    const rows = slice.select<{ id: string; name: string }>(
      'author_id AS id, author_name AS name',
      `AND instr(details, '"first":true') ORDER BY +seq DESC`,
    );
    for (const { id, name } of rows) names.set(id, name);
  }
  return {
    count: names.size,
    names: [...names.values()].slice(0, 15).map((name) => shorten(name, LONGEST_NAME)),
  };
}

function eventsOf(window: ChatWindow): Digest['events'] {
  return (
    window
      .select<{ kind: string; count: number; total: number; unit: string | null }>(
        `kind, count(*) AS count, round(total(details ->> '$.amount.value'), 2) AS total, details ->> '$.amount.unit' AS unit`,
        `${IS_OUR_EVENT} GROUP BY kind, unit ORDER BY count DESC`,
      )
      // Months say how long someone has been subscribed, so their sum means nothing.
      .map(({ unit, total, ...event }) =>
        unit === null || unit === 'months' ? event : { ...event, total, unit },
      )
  );
}

/** The three who gave most in each unit. */
function supportersOf(window: ChatWindow): Digest['supporters'] {
  const rows = window.select<Digest['supporters'][number]>(
    `author_name AS name, round(total(details ->> '$.amount.value'), 2) AS total, details ->> '$.amount.unit' AS unit`,
    `${IS_OUR_EVENT} AND kind IN ('gift', 'cheer', 'donation', 'raid') AND unit IS NOT NULL GROUP BY +author_id, unit ORDER BY total DESC`,
  );
  return [...Map.groupBy(rows, ({ unit }) => unit).values()]
    .flatMap((group) => group.slice(0, 3))
    .map((row) => ({ ...row, name: shorten(row.name, LONGEST_NAME) }));
}

function moderationOf({ database, filter }: ChatWindow): Digest['moderation'] {
  const { sql, values } = scopeCondition(filter);
  const rows = database.all<{ action: string; count: number }>(
    `SELECT action, count(*) AS count FROM takedowns WHERE ${sql} GROUP BY 1`,
    ...values,
  );
  return Object.fromEntries(rows.map(({ action, count }) => [action, count]));
}
