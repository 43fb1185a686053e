import type { ChatMessage, Details } from '../model.ts';

export const FORMAT_VERSION = 1;

const TRIGRAMS = `fts5(text, content = '', contentless_delete = 1, detail = none, tokenize = 'trigram case_sensitive 1')`;

/** `seq` is the order of arrival. A deleted message keeps its row, emptied, to serve as a cursor and to stop a resend. */
export const SCHEMA = `
  CREATE TABLE messages (
    seq INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, service TEXT NOT NULL, channel TEXT NOT NULL,
    kind TEXT NOT NULL, time INTEGER NOT NULL, received INTEGER NOT NULL, deleted INTEGER NOT NULL DEFAULT 0,
    selected INTEGER, author_id TEXT NOT NULL, folded_author TEXT NOT NULL, folded_text TEXT NOT NULL,
    author_name TEXT NOT NULL, text TEXT NOT NULL, details TEXT NOT NULL
  );
  CREATE INDEX messages_by_time ON messages (time);
  CREATE INDEX special_messages ON messages (seq) WHERE kind <> 'message';
  CREATE INDEX selected_messages ON messages (selected) WHERE selected IS NOT NULL;
  CREATE VIRTUAL TABLE text_trigrams USING ${TRIGRAMS};
  CREATE VIRTUAL TABLE author_trigrams USING ${TRIGRAMS};
  CREATE VIRTUAL TABLE block_pairs USING ${TRIGRAMS};
  CREATE TABLE authorship (author_id TEXT NOT NULL, seq INTEGER NOT NULL, PRIMARY KEY (author_id, seq)) WITHOUT ROWID;
  CREATE TABLE index_progress (blocks INTEGER NOT NULL);
  INSERT INTO index_progress VALUES (0);
  CREATE TABLE takedowns (
    time INTEGER NOT NULL, service TEXT NOT NULL, channel TEXT NOT NULL, action TEXT NOT NULL, target TEXT NOT NULL,
    author_name TEXT, PRIMARY KEY (time, service, channel, action, target)
  );
  CREATE TABLE streams (started INTEGER NOT NULL, service TEXT NOT NULL, channel TEXT NOT NULL, PRIMARY KEY (started, service, channel));
  CREATE TABLE disabled_connections (instance_id TEXT PRIMARY KEY);
  CREATE TABLE logs (session TEXT NOT NULL, time INTEGER NOT NULL, level TEXT NOT NULL, instance_id TEXT, message TEXT NOT NULL)
`;

export const MESSAGE_COLUMNS =
  'seq, id, service, channel, kind, time, received, deleted, author_id AS authorId, author_name AS authorName, messages.text, details';

export interface MessageRow extends Omit<ChatMessage, 'details'> {
  seq: number;
  received: number;
  deleted: number;
  details: string;
}

export interface StoredMessage extends ChatMessage {
  seq: number;
  /** When it was stored, by this computer's clock. */
  received: number;
  isDeleted: boolean;
}

export function fromRow({ deleted, details, ...row }: MessageRow): StoredMessage {
  return { ...row, isDeleted: deleted === 1, details: JSON.parse(details) as Details };
}
