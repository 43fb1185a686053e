import type { ChatEvent, Takedown } from '../model.ts';
import { Database } from './database.ts';
import { type Filter, matchesAll } from './filter.ts';
import { type MessageRef, MessageTable } from './message-table.ts';
import type { StoredMessage } from './schema.ts';
import { BY_AUTHOR, SearchIndex } from './search-index.ts';
import { Search } from './search.ts';
import { Tail } from './tail.ts';
import { applyTakedown, noteTakedown } from './takedowns.ts';

/** The cursor that comes before every message. */
export const START = 'start';

const EXPIRY_SLICE = 500;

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
  readonly #messages: MessageTable;
  readonly #tail = new Tail((seq) => this.#messages.read('seq > ? AND NOT deleted ORDER BY seq', seq));
  readonly #observer: HistoryObserver | undefined;

  constructor(path: string, observer?: HistoryObserver) {
    this.#observer = observer;
    this.database = new Database(path);
    this.#index = new SearchIndex(this.database);
    this.#messages = new MessageTable(this.database, this.#index, (messages) => this.#amended(messages));
  }

  /** Stores all of the events or none. A message that is already held is skipped. */
  record(events: readonly ChatEvent[], now = Date.now()): void {
    this.database.transaction(() => {
      for (const event of events) {
        if (!('action' in event)) this.#messages.insert(event, now);
        // A resent timeout must not take down what its target has said since.
        else if (noteTakedown(this.database, event)) this.takeDown(event, now);
      }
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
    return this.#messages
      .read(`seq > ? AND NOT deleted ${kinds} ORDER BY seq DESC LIMIT ?`, after, limit)
      .reverse();
  }

  /** Also finds a deleted message. */
  get(id: string): StoredMessage | undefined {
    return this.#messages.read('id = ?', id)[0];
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

  edit(message: StoredMessage, text: string): void {
    this.#messages.edit(message, text);
  }

  /** Returns the ids that were deleted by this call. */
  delete(ids: readonly string[], authorId?: string): string[] {
    return this.#messages.erase({
      sql: `(${BY_AUTHOR} OR id IN (SELECT value FROM json_each(?)))`,
      values: [authorId ?? null, JSON.stringify(ids)],
    });
  }

  /** Unlike `record`, it keeps no note of the takedown. */
  takeDown(takedown: Takedown, now = Date.now()): void {
    applyTakedown(this.#messages, takedown, now);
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
    return this.#messages.read('selected IS NOT NULL ORDER BY selected');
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
}
