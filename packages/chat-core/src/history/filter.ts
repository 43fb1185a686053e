import type { Kind } from '../model.ts';
import { fold } from '../text/fold.ts';
import type { Value } from './database.ts';

/** All that is given must match. `query` and `author` are plain substrings, in any case. */
export interface Filter {
  query?: string;
  author?: string;
  service?: string;
  channel?: string;
  /** As `service:channel`. */
  exceptChannels?: readonly string[];
  kinds?: readonly Kind[];
  /** Epoch milliseconds, both included. */
  since?: number;
  until?: number;
}

export interface Condition {
  sql: string;
  values: Value[];
}

/** The part of a filter that fits every table with a time, a service and a channel. */
export function scopeCondition(
  { service, channel, exceptChannels, since, until }: Filter,
  time = 'time',
): Condition {
  return allOf([
    [`${time} >= ?`, since],
    [`${time} <= ?`, until],
    ['service = ?', service],
    ['channel = ?', channel],
    [
      `service || ':' || channel NOT IN (SELECT value FROM json_each(?))`,
      exceptChannels?.length ? JSON.stringify(exceptChannels) : undefined,
    ],
  ]);
}

/** Pass `+time` to keep SQLite off the index of times, where messages are read in order of arrival. */
export function messageCondition(filter: Filter, time = 'time'): Condition {
  const kinds = filter.kinds?.length ? filter.kinds : undefined;
  const scope = scopeCondition(filter, time);
  const content = allOf([
    ['instr(folded_text, ?)', filter.query && fold(filter.query)],
    ['instr(folded_author, ?)', filter.author && fold(filter.author)],
    ['kind IN (SELECT value FROM json_each(?))', kinds && JSON.stringify(kinds)],
  ]);
  // Spelt out, so that SQLite can use the index of special messages.
  const special = kinds && !kinds.includes('message') ? `AND kind <> 'message'` : '';
  return {
    sql: `NOT deleted AND ${scope.sql} AND ${content.sql} ${special}`,
    values: [...scope.values, ...content.values],
  };
}

export function matchesAll(filter: Filter): boolean {
  return messageCondition(filter).values.length === 0;
}

function allOf(terms: [sql: string, value: Value | undefined][]): Condition {
  const given = terms.filter((term): term is [string, Value] => term[1] !== undefined && term[1] !== '');
  return { sql: given.map(([sql]) => sql).join(' AND ') || 'true', values: given.map(([, value]) => value) };
}
