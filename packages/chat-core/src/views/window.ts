import type { Database, Value } from '../history/database.ts';
import { type Filter, messageCondition } from '../history/filter.ts';
import type { Details } from '../model.ts';
import type { Asked } from './questions.ts';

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

  /** Viewers' own lines: all of them, or about `most` drawn evenly from the window's `total`. */
  sample(total: number, most: number): Asked[] {
    const share = Math.ceil(Math.min(1, most / total) * 65_536);
    // Multiplying by the golden ratio keeps the draw from falling in step with a pattern in chat.
    return this.lines('AND (seq * 40503) % 65536 < ?', share);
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
  countsBy(stepMs: number): { step: number; count: number }[] {
    const { sql, values } = messageCondition(this.filter);
    return this.database.all(
      `SELECT (time - ?) / ? AS step, count(*) AS count FROM messages WHERE ${sql} GROUP BY 1 ORDER BY 1`,
      BigInt(this.filter.since),
      BigInt(stepMs),
      ...values,
    );
  }
}
