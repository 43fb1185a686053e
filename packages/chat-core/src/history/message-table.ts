import type { ChatMessage } from '../model.ts';
import { fold } from '../text/fold.ts';
import type { Database, Value } from './database.ts';
import type { Condition } from './filter.ts';
import { fromRow, MESSAGE_COLUMNS, type MessageRow, type StoredMessage } from './schema.ts';
import type { SearchIndex } from './search-index.ts';

/** One row at a time: for a statement of several, SQLite first copies each page that it will change. */
const INSERT = `INSERT OR IGNORE INTO messages
  (seq, id, service, channel, kind, time, received, author_id, author_name, folded_author, text, folded_text, details)
  VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`;

export interface MessageRef {
  seq: number;
  id: string;
}

/** Reads and writes the rows of messages, and keeps the search index in step with each change. */
export class MessageTable {
  readonly #database: Database;
  readonly #index: SearchIndex;
  readonly #onAmended: (messages: readonly MessageRef[]) => void;
  /** Never goes back, not even when the history is cleared: a waiting call or the index may hold a `seq`. */
  #lastSeq: number;

  constructor(database: Database, index: SearchIndex, onAmended: (messages: readonly MessageRef[]) => void) {
    this.#database = database;
    this.#index = index;
    this.#onAmended = onAmended;
    this.#lastSeq = Math.max(database.number('SELECT max(seq) FROM messages') ?? 0, index.end);
  }

  /** `clauses` is all that follows WHERE. */
  read(clauses: string, ...values: Value[]): StoredMessage[] {
    return this.#database
      .all<MessageRow>(`SELECT ${MESSAGE_COLUMNS} FROM messages WHERE ${clauses}`, ...values)
      .map(fromRow);
  }

  /** Skips a message whose id is held. */
  insert(message: ChatMessage, received: number): void {
    const { id, service, channel, kind, time, authorId, authorName, text, details } = message;
    const json = JSON.stringify(details.origin ? { ...details, privileged: undefined } : details);
    this.#database.run(
      INSERT,
      ++this.#lastSeq,
      id,
      service,
      channel,
      kind,
      time,
      received,
      authorId,
      authorName,
      fold(authorName),
      text,
      fold(text),
      json,
    );
  }

  /** The words are no longer the author's, so the message loses its privilege. */
  edit({ seq, id, details }: StoredMessage, text: string): void {
    const edited = JSON.stringify({ ...details, emotes: undefined, privileged: undefined, edited: true });
    this.#database.transaction(() => {
      this.#database.run(
        'UPDATE messages SET text = ?, folded_text = ?, details = ? WHERE seq = ?',
        text,
        fold(text),
        edited,
        seq,
      );
      this.#index.refresh(seq);
    });
    this.#onAmended([{ seq, id }]);
  }

  /** Returns the ids that were deleted by this call, oldest first. */
  erase({ sql, values }: Condition): string[] {
    return this.#database.transaction(() => {
      const rows = this.#database.all<MessageRef>(
        `UPDATE messages SET deleted = 1, selected = NULL, text = '', folded_text = '', author_name = '', folded_author = '',
         details = json_object('origin', details ->> 'origin') WHERE NOT deleted AND ${sql} RETURNING seq, id`,
        ...values,
      );
      this.#index.remove(rows.map(({ seq }) => seq));
      this.#onAmended(rows);
      return rows.sort((a, b) => a.seq - b.seq).map(({ id }) => id);
    });
  }

  takeEventsOffScreen({ sql, values }: Condition): void {
    const events = this.#database.all<MessageRef>(
      `UPDATE messages SET selected = NULL, details = json_set(details, '$.offScreen', json('true'))
       WHERE ${sql} AND kind <> 'message' AND NOT deleted AND details ->> 'offScreen' IS NULL RETURNING seq, id`,
      ...values,
    );
    this.#onAmended(events);
  }
}
