import type { ChatEvent, ChatMessage, Takedown } from '../model.ts';
import { fold } from '../text/fold.ts';
import { Database, type Value } from './database.ts';
import { type Filter, matchesAll } from './filter.ts';
import { Search } from './find.ts';
import { fromRow, MESSAGE_COLUMNS, type MessageRow, type StoredMessage } from './schema.ts';
import { BY_AUTHOR, SearchIndex } from './search-index.ts';
import { Tail } from './tail.ts';

/** The cursor that comes before every message. */
export const START = 'start';

/** A timeout or a cleared chat empties the screen, and should not cost a month of history. A ban takes everything. */
const SCREEN_MS = 24 * 3_600_000;
/** A platform stamps messages and takedowns on different clocks. What was said later than this is spared. */
const CLOCK_SLACK_MS = 5000;
const EXPIRY_SLICE = 500;

/** One statement for many rows is quicker than one for each. */
const ROWS_PER_INSERT = 32;
const INSERT = `INSERT OR IGNORE INTO messages
  (seq, id, service, channel, kind, time, received, author_id, author_name, folded_author, text, folded_text, details)`;
const ROW = '(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)';
const INSERTS = Array.from(
  { length: ROWS_PER_INSERT },
  (_, more) => `${INSERT} VALUES ${ROW}${`, ${ROW}`.repeat(more)}`,
);

export interface MessageRef {
  seq: number;
  id: string;
}

/** Told while the change may still be rolled back, so a listener reads the messages again later. */
export interface HistoryObserver {
  /** These were deleted, edited or taken off the screen. */
  amended(messages: readonly MessageRef[] | 'all'): void;
  selected(): void;
}

/** Every message, once, in order of arrival. */
export class History {
  readonly database: Database;
  readonly #index: SearchIndex;
  readonly #tail = new Tail((seq) => this.#select('seq > ? AND NOT deleted ORDER BY seq', seq));
  readonly #observer: HistoryObserver | undefined;
  /** Never goes back, not even after `clear`: a waiting call or the index may hold a `seq`. */
  #lastSeq: number;

  constructor(path: string, observer?: HistoryObserver) {
    this.#observer = observer;
    this.database = new Database(path);
    this.#index = new SearchIndex(this.database);
    this.#lastSeq = Math.max(this.head().seq, this.#index.end);
  }

  /** Stores all of the events or none. A message that is already held is skipped. */
  record(events: readonly ChatEvent[], now = Date.now()): void {
    this.database.transaction(() => {
      const pending: ChatMessage[] = [];
      for (const event of events) {
        if ('action' in event) {
          this.#insert(pending.splice(0), now);
          this.#recordTakedown(event, now);
        } else if (pending.push(event) === ROWS_PER_INSERT) {
          this.#insert(pending.splice(0), now);
        }
      }
      this.#insert(pending, now);
    });
  }

  /** The oldest `limit` matches after a `seq` or, with none, the latest. Oldest first either way. */
  find(filter: Filter, limit: number, after?: number): StoredMessage[] {
    const isFollowing = after !== undefined && matchesAll(filter);
    const recent = isFollowing ? this.#tail.after(after, limit, this.head().seq) : undefined;
    return recent ?? new Search(this.database, filter, limit, after).run(this.#index);
  }

  /** The latest `limit` messages after a `seq`, oldest first. Events are all but plain messages. */
  latest(after: number, limit: number, only?: 'events'): StoredMessage[] {
    const kinds = only ? `AND kind <> 'message'` : '';
    return this.#select(`seq > ? AND NOT deleted ${kinds} ORDER BY seq DESC LIMIT ?`, after, limit).reverse();
  }

  /** Also finds a deleted message. */
  get(id: string): StoredMessage | undefined {
    return this.#select('id = ?', id)[0];
  }

  /** Undefined for an id that is not held. */
  seqOf(cursor: string): number | undefined {
    return cursor === START ? 0 : this.database.number('SELECT seq FROM messages WHERE id = ?', cursor);
  }

  /** The newest message, deleted or not. */
  head(): { seq: number; id: string } {
    return (
      this.database.get('SELECT seq, id FROM messages ORDER BY seq DESC LIMIT 1') ?? { seq: 0, id: START }
    );
  }

  hasAuthor(authorId: string): boolean {
    return this.database.get(`SELECT 1 FROM messages WHERE ${BY_AUTHOR}`, authorId) !== undefined;
  }

  /** The words are no longer the author's, so the message loses its privilege. */
  edit({ seq, id, details }: StoredMessage, text: string): void {
    const edited = JSON.stringify({ ...details, emotes: undefined, privileged: undefined, edited: true });
    this.database.transaction(() => {
      this.database.run(
        'UPDATE messages SET text = ?, folded_text = ?, details = ? WHERE seq = ?',
        text,
        fold(text),
        edited,
        seq,
      );
      this.#index.refresh(seq);
    });
    this.#amended([{ seq, id }]);
  }

  /** Returns the ids that were deleted by this call. */
  delete(ids: readonly string[], authorId?: string): string[] {
    return this.#erase(
      `(${BY_AUTHOR} OR id IN (SELECT value FROM json_each(?)))`,
      authorId ?? null,
      JSON.stringify(ids),
    );
  }

  takeDown(takedown: Takedown, now = Date.now()): void {
    const { action, service, channel } = takedown;
    const reach = 'service = ? AND channel = ? AND received >= ? AND time <= ?';
    const span = action === 'ban' ? [0, Infinity] : [now - SCREEN_MS, takedown.time + CLOCK_SLACK_MS];
    if (action === 'delete') {
      // A deletion can overtake its message. The emptied row then keeps that out.
      const place = { service, channel, time: takedown.time };
      this.#insert(
        [
          {
            ...place,
            id: takedown.messageId,
            kind: 'message',
            authorId: '',
            authorName: '',
            text: '',
            details: {},
          },
        ],
        now,
      );
      this.delete([takedown.messageId]);
    } else if (action === 'clear') {
      this.#erase(`${reach} AND kind = 'message'`, service, channel, ...span);
      this.#takeEventsOffScreen(reach, service, channel, ...span);
    } else {
      const theirs = [`${BY_AUTHOR} AND ${reach}`, takedown.authorId, service, channel, ...span] as const;
      if (action === 'ban') this.#erase(...theirs);
      else this.#silence(...theirs);
    }
  }

  /** Takes someone's words down, but not the fact that they subscribed or paid. */
  #silence(condition: string, ...values: Value[]): void {
    this.#erase(`${condition} AND kind = 'message'`, ...values);
    for (const event of this.#select(`${condition} AND NOT deleted AND messages.text <> ''`, ...values))
      this.edit(event, '');
    this.#takeEventsOffScreen(condition, ...values);
  }

  #takeEventsOffScreen(condition: string, ...values: Value[]): void {
    const events = this.database.all<MessageRef>(
      `UPDATE messages SET selected = NULL, details = json_set(details, '$.offScreen', json('true'))
       WHERE ${condition} AND kind <> 'message' AND NOT deleted AND details ->> 'offScreen' IS NULL RETURNING seq, id`,
      ...values,
    );
    this.#amended(events);
  }

  /** Returns how many messages were showing. */
  clear(): number {
    return this.database.transaction(() => {
      const count = this.database.number('SELECT count(*) FROM messages WHERE NOT deleted') ?? 0;
      this.database.run('DELETE FROM messages');
      this.database.run('DELETE FROM takedowns');
      this.#index.clear();
      this.#amended('all');
      return count;
    });
  }

  /** In the order in which they were picked. */
  selected(): StoredMessage[] {
    return this.#select('selected IS NOT NULL ORDER BY selected');
  }

  /** Makes these, and no others, the selected messages. */
  select(ids: readonly string[]): void {
    this.database.transaction(() => {
      this.database.run('UPDATE messages SET selected = NULL WHERE selected IS NOT NULL');
      for (const [place, id] of ids.entries())
        this.database.run('UPDATE messages SET selected = ? WHERE id = ?', place, id);
    });
    this.#observer?.selected();
  }

  recordStream(service: string, channel: string, started: number): void {
    this.database.run('INSERT OR IGNORE INTO streams VALUES (?, ?, ?)', started, service, channel);
  }

  /** Does one short piece of indexing. Says whether more is left. */
  indexSome(mostBlocks = 8): boolean {
    return this.#index.catchUp(this.head().seq, mostBlocks);
  }

  /** Drops one slice of what arrived before `cutoff`. Says whether more is left. */
  expireSome(cutoff: number): boolean {
    const { database } = this;
    const count = database.transaction(() => {
      const rows = database.all<{ seq: number; authorId: string }>(
        `DELETE FROM messages WHERE seq IN (SELECT seq FROM messages ORDER BY seq LIMIT ${EXPIRY_SLICE})
         AND received < ? RETURNING seq, author_id AS authorId`,
        cutoff,
      );
      this.#index.expire(rows);
      this.#tail.forget();

      database.run('DELETE FROM takedowns WHERE time < ?', cutoff);
      database.run('DELETE FROM streams WHERE started < ?', cutoff);
      return rows.length;
    });
    // The write-ahead log still holds the text of deleted messages.
    if (count === 0) database.get('PRAGMA wal_checkpoint(TRUNCATE)');
    return count > 0;
  }

  close(): void {
    this.database.close();
  }

  #amended(messages: readonly MessageRef[] | 'all'): void {
    this.#tail.forget();
    this.#observer?.amended(messages);
  }

  #insert(messages: readonly ChatMessage[], now: number): void {
    const sql = INSERTS[messages.length - 1];
    if (sql === undefined) return;
    const values: Value[] = [];
    for (const { id, service, channel, kind, time, authorId, authorName, text, details } of messages) {
      const json = JSON.stringify(details.origin ? { ...details, privileged: undefined } : details);
      values.push(++this.#lastSeq, id, service, channel, kind, time, now);
      values.push(authorId, authorName, fold(authorName), text, fold(text), json);
    }
    this.database.run(sql, ...values);
  }

  #recordTakedown(takedown: Takedown, now: number): void {
    const { time, service, channel, action, authorName = null } = takedown;
    const target = action === 'clear' ? '' : action === 'delete' ? takedown.messageId : takedown.authorId;
    const sql = 'INSERT OR IGNORE INTO takedowns VALUES (?, ?, ?, ?, ?, ?)';
    // A resent timeout must not take down what its target has said since.
    if (this.database.run(sql, time, service, channel, action, target, authorName) > 0)
      this.takeDown(takedown, now);
  }

  #select(condition: string, ...values: Value[]): StoredMessage[] {
    return this.database
      .all<MessageRow>(`SELECT ${MESSAGE_COLUMNS} FROM messages WHERE ${condition}`, ...values)
      .map(fromRow);
  }

  #erase(condition: string, ...values: Value[]): string[] {
    return this.database.transaction(() => {
      const rows = this.database.all<MessageRef>(
        `UPDATE messages SET deleted = 1, selected = NULL, text = '', folded_text = '', author_name = '', folded_author = '',
         details = json_object('origin', details ->> 'origin') WHERE NOT deleted AND ${condition} RETURNING seq, id`,
        ...values,
      );
      this.#index.remove(rows.map(({ seq }) => seq));
      this.#amended(rows);
      return rows.sort((a, b) => a.seq - b.seq).map(({ id }) => id);
    });
  }
}
