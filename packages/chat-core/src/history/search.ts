import { fold } from '../text/fold.ts';
import type { Database } from './database.ts';
import { type Condition, type Filter, messageCondition, scopeCondition } from './filter.ts';
import { fromRow, MESSAGE_COLUMNS, type MessageRow, type StoredMessage } from './schema.ts';
import { BLOCK, pairQuery, type SearchIndex, trigramQuery } from './search-index.ts';

/** Of `seq`, both included. */
type Range = readonly [first: number, last: number];
const EVERYTHING: Range = [0, Number.MAX_SAFE_INTEGER];

/** One search: the oldest `limit` matches after a `seq` or, with none, the latest. */
export class Search {
  readonly #database: Database;
  readonly #filter: Filter;
  readonly #condition: Condition;
  readonly #limit: number;
  readonly #after: number | undefined;
  readonly #order: 'ASC' | 'DESC';
  readonly #found: MessageRow[] = [];

  constructor(database: Database, filter: Filter, limit: number, after?: number) {
    this.#database = database;
    this.#filter = filter;
    this.#condition = messageCondition(filter, '+time');
    this.#limit = limit;
    this.#after = after;
    this.#order = after === undefined ? 'DESC' : 'ASC';
  }

  /** The matches, oldest first. */
  run(index: SearchIndex): StoredMessage[] {
    const [first, last] = this.#range();
    const { end } = index;
    const steps = [
      () => this.#lookUp([first, Math.min(last, end - 1)]),
      () => this.#scan([Math.max(first, end), last]),
    ];
    for (const step of this.#inOrder(steps)) step();
    return this.#inOrder(this.#found).map(fromRow);
  }

  get #room(): number {
    return this.#limit - this.#found.length;
  }

  #inOrder<T>(list: T[]): T[] {
    return this.#order === 'ASC' ? list : list.toReversed();
  }

  #range(): Range {
    const { since, until } = this.#filter;
    if (this.#after !== undefined) return [this.#after + 1, EVERYTHING[1]];
    if (since === undefined && until === undefined) return EVERYTHING;
    const { sql, values } = scopeCondition({ since, until });
    const { first, last } =
      this.#database.get<Record<string, number | null>>(
        `SELECT min(seq) AS first, max(seq) AS last FROM messages WHERE ${sql}`,
        ...values,
      ) ?? {};
    return [first ?? 1, last ?? 0];
  }

  #lookUp(range: Range): void {
    if (this.#room === 0 || range[0] > range[1]) return;
    const query = fold(this.#filter.query ?? '');
    const byText = trigramQuery(query);
    const byAuthor = trigramQuery(fold(this.#filter.author ?? ''));
    if (byAuthor) this.#join('author_trigrams', byAuthor, range);
    else if (byText) this.#join('text_trigrams', byText, range);
    else if (query) this.#scanBlocks(pairQuery(query), range);
    else this.#scan(range);
  }

  #scan(range: Range): void {
    this.#collect('messages WHERE', 'seq', [], range);
  }

  #join(table: string, match: string, range: Range): void {
    const source = `${table} CROSS JOIN messages ON seq = ${table}.rowid WHERE ${table} MATCH ? AND`;
    this.#collect(source, `${table}.rowid`, [match], range);
  }

  #scanBlocks(match: string, [first, last]: Range): void {
    const blocks = this.#database.each<{ rowid: number }>(
      `SELECT rowid FROM block_pairs WHERE block_pairs MATCH ? AND rowid BETWEEN ? AND ? ORDER BY rowid ${this.#order}`,
      match,
      BigInt(first) / BigInt(BLOCK),
      BigInt(last) / BigInt(BLOCK),
    );
    for (const { rowid } of blocks) {
      const start = rowid * BLOCK;
      this.#scan([Math.max(first, start), Math.min(last, start + BLOCK - 1)]);
      if (this.#room === 0) return;
    }
  }

  #collect(source: string, seq: string, sourceValues: string[], range: Range): void {
    const rows = this.#database.all<MessageRow>(
      `SELECT ${MESSAGE_COLUMNS} FROM ${source} ${seq} BETWEEN ? AND ? AND ${this.#condition.sql}
       ORDER BY ${seq} ${this.#order} LIMIT ?`,
      ...sourceValues,
      // A JavaScript number is bound as a float, which FTS5 does not use as a bound.
      ...range.map(BigInt),
      ...this.#condition.values,
      this.#room,
    );
    this.#found.push(...rows);
  }
}
