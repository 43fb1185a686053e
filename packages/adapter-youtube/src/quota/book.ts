import { isRecord, type StoredFormat } from '@streamcrew/safety';

/** Where a chat's reading stands. */
export interface Cursor {
  chatId: string;
  pageToken?: string;
  /** The earliest time for the next page. */
  notBefore: number;
}

/** One quota day, as it is kept on disk. */
export interface Book {
  resetsAt: number;
  spent: number;
  /** The part of `spent` that went on replies and moderation. */
  written: number;
  searches: number;
  /** How long chat has been read. */
  readMs: number;
  cursors: Cursor[];
}

export const BOOK_FORMAT: StoredFormat<Book> = {
  version: 1,
  maxBytes: 256 * 1024,
  parse(content) {
    if (!isRecord(content)) return undefined;
    const { resetsAt, spent, written, searches, readMs, cursors } = content;
    const counts = { resetsAt, spent, written, searches, readMs };
    const isWhole =
      Object.values(counts).every(Number.isFinite) && Array.isArray(cursors) && cursors.every(isCursor);
    return isWhole ? ({ ...counts, cursors } as Book) : undefined;
  },
};

function isCursor(entry: unknown): boolean {
  return isRecord(entry) && typeof entry.chatId === 'string' && Number.isFinite(entry.notBefore);
}
