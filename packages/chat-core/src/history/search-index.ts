import type { Database } from './database.ts';

/** Messages are indexed a block at a time, after they are stored. A search scans those that are still waiting. */
export const BLOCK = 64;
/** No folded text has a control character. */
const GAP = '\u0001';
/** More than these narrow a search less than they cost. */
const MOST_TRIGRAMS = 8;

/**
 * SQL for the messages of one author, indexed or not. It takes the author's id. Without the plus, SQLite would build
 * an index of all messages for each statement.
 */
export const BY_AUTHOR = `seq IN (
  WITH wanted (id) AS (SELECT ?)
  SELECT seq FROM wanted JOIN authorship ON author_id = wanted.id UNION ALL
  SELECT seq FROM wanted JOIN messages ON +author_id = wanted.id WHERE seq >= (SELECT blocks * ${BLOCK} FROM index_progress))`;

/**
 * Finds candidates for a substring. Three characters or more are looked up by their trigrams. For one or two, each
 * block is indexed with a gap after every character, which makes a trigram of each character and of each pair.
 */
export class SearchIndex {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** The first `seq` that is not indexed. */
  get end(): number {
    return (this.#database.number('SELECT blocks FROM index_progress') ?? 0) * BLOCK;
  }

  /** Indexes up to `mostBlocks` of the full blocks below `head`. Says whether more are left. */
  catchUp(head: number, mostBlocks: number): boolean {
    const first = this.end / BLOCK;
    const full = Math.floor((head + 1) / BLOCK);
    const end = Math.min(full, first + mostBlocks);
    if (end <= first) return false;
    this.#database.transaction(() => {
      this.#indexMessages(first * BLOCK, end * BLOCK - 1);
      this.#database.run(
        'INSERT INTO authorship SELECT author_id, seq FROM messages WHERE seq >= ? AND seq < ?',
        first * BLOCK,
        end * BLOCK,
      );
      for (let block = first; block < end; block += 1) this.#indexBlock(block);
      this.#database.run('UPDATE index_progress SET blocks = ?', end);
    });
    return end < full;
  }

  /** After an edit. */
  refresh(seq: number): void {
    if (seq >= this.end) return;
    this.remove([seq]);
    this.#indexMessages(seq, seq);
    this.#indexBlock(Math.floor(seq / BLOCK));
  }

  remove(seqs: readonly number[]): void {
    for (const table of ['text_trigrams', 'author_trigrams']) {
      for (const seq of seqs) this.#database.run(`DELETE FROM ${table} WHERE rowid = ?`, BigInt(seq));
    }
  }

  /** After the oldest messages have left the history. */
  expire(rows: readonly { seq: number; authorId: string }[]): void {
    this.remove(rows.map(({ seq }) => seq));
    for (const { seq, authorId } of rows)
      this.#database.run('DELETE FROM authorship WHERE author_id = ? AND seq = ?', authorId, seq);
    const seq = this.#database.number('SELECT min(seq) FROM messages') ?? this.end;
    this.#database.run('DELETE FROM block_pairs WHERE rowid < ?', BigInt(Math.floor(seq / BLOCK)));
  }

  clear(): void {
    this.#database.run('DELETE FROM authorship');
    for (const table of ['text_trigrams', 'author_trigrams', 'block_pairs']) {
      this.#database.run(`INSERT INTO ${table} (${table}) VALUES ('delete-all')`);
    }
  }

  #indexMessages(first: number, last: number): void {
    for (const field of ['text', 'author']) {
      this.#database.run(
        `INSERT INTO ${field}_trigrams (rowid, text)
         SELECT seq, folded_${field} FROM messages WHERE seq BETWEEN ? AND ? AND NOT deleted`,
        first,
        last,
      );
    }
  }

  #indexBlock(block: number): void {
    const row = this.#database.get<{ text: string | null }>(
      `SELECT group_concat(folded_text, ' ') AS text FROM messages WHERE seq >= ? AND seq < ?`,
      block * BLOCK,
      (block + 1) * BLOCK,
    );
    if (!row?.text) return;
    const spaced = GAP + Array.from(row.text).join(GAP) + GAP;
    this.#database.run('REPLACE INTO block_pairs (rowid, text) VALUES (?, ?)', BigInt(block), spaced);
  }
}

/** The MATCH expression for a table of trigrams. Undefined for a needle that is too short to have one. */
export function trigramQuery(needle: string): string | undefined {
  const letters = Array.from(needle);
  const trigrams = [...new Set(letters.slice(2).map((_, at) => letters.slice(at, at + 3).join('')))];
  const stride = Math.ceil(trigrams.length / MOST_TRIGRAMS);
  const chosen = trigrams.filter((_, at) => at % stride === 0 || at === trigrams.length - 1);
  return chosen.map(asPhrase).join(' AND ') || undefined;
}

/** The MATCH expression for `block_pairs`, given one or two characters. */
export function pairQuery(needle: string): string {
  const letters = Array.from(needle);
  return asPhrase(letters.length === 1 ? GAP + needle + GAP : letters.join(GAP));
}

function asPhrase(text: string): string {
  return `"${text.replaceAll('"', '""')}"`;
}
