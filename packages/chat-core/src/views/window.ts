import { setImmediate } from 'node:timers/promises';
import type { Database, Value } from '../history/database.ts';
import { type Filter, messageCondition } from '../history/filter.ts';
import type { Details } from '../model.ts';
import type { Asked } from './questions.ts';

/** So many messages take a few milliseconds to go through. */
const SLICE = 4000;

export interface StepCount {
  step: number;
  count: number;
}

export type WindowFilter = Filter & { since: number; until: number };

/** The messages of a stretch of time, for summaries. */
export class ChatWindow {
  readonly database: Database;
  readonly filter: WindowFilter;

  constructor(database: Database, filter: WindowFilter) {
    this.database = database;
    this.filter = filter;
  }

  /** `rest` follows the window's own condition. */
  select<Row>(columns: string, rest = '', ...restValues: Value[]): Row[] {
    const { sql, values } = messageCondition(this.filter);
    return this.database.all<Row>(
      `SELECT ${columns} FROM messages WHERE ${sql} ${rest}`,
      ...values,
      ...restValues,
    );
  }

  /** The window in pieces, newest first. Chat flows between them: a large window would freeze the overlays. */
  async *slices(): AsyncGenerator<ChatWindow> {
    const { database, filter } = this;
    for (let { until } = filter; ;) {
      const since =
        database.number(
          `SELECT time FROM messages WHERE time BETWEEN ? AND ? ORDER BY time DESC LIMIT 1 OFFSET ${SLICE}`,
          filter.since,
          until,
        ) ?? filter.since;
      yield new ChatWindow(database, { ...filter, since, until });
      if (since === filter.since) return;
      until = since - 1;
      await setImmediate();
    }
  }

  /** Viewers' own lines: all of them, or about `most` drawn evenly from the window's `total`. */
  async sample(total: number, most: number): Promise<Asked[]> {
    const share = Math.ceil(Math.min(1, most / total) * 65_536);
    const pieces: Asked[][] = [];
    // Multiplying by the golden ratio keeps the draw from falling in step with a pattern in chat.
    for await (const slice of this.slices()) pieces.push(slice.lines('AND (seq * 40503) % 65536 < ?', share));
    return pieces.reverse().flat();
  }

  /** What viewers typed, without the platform's notices. */
  lines(rest: string, ...values: Value[]): Asked[] {
    return this.select<Asked & { details: string }>(
      'id, author_id AS authorId, text, details',
      `AND kind IN ('message', 'cheer') ${rest}`,
      ...values,
    ).map(({ details, ...line }) => ({ ...line, emotes: (JSON.parse(details) as Details).emotes }));
  }

  /** Message counts by the number of whole `stepMs` since the window began. Empty steps are left out. */
  async countsBy(stepMs: number): Promise<StepCount[]> {
    const counts = new Map<number, number>();
    const stepOf = `(time - ${Math.floor(this.filter.since)}) / ${stepMs}`;
    for await (const slice of this.slices()) {
      for (const { step, count } of slice.select<StepCount>(
        `${stepOf} AS step, count(*) AS count`,
        'GROUP BY 1',
      ))
        counts.set(step, (counts.get(step) ?? 0) + count);
    }
    return [...counts].map(([step, count]) => ({ step, count })).sort((a, b) => a.step - b.step);
  }
}
