import { appendFileSync, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { open as openFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type * as Sqlite from 'node:sqlite';
import { errorCode, Failure, messageOf } from '@streamcrew/safety';
import { requireRecentNode } from '../runtime.ts';
import { FORMAT_VERSION, SCHEMA } from './schema.ts';

export type Value = string | number | bigint | null;

const SQLITE_BUSY = 5;
const SQLITE_DAMAGED = [11, 26];
/** Damage here has to show at once. */
const NEEDED_TO_START = `SELECT * FROM messages ORDER BY seq DESC LIMIT 1; SELECT * FROM index_progress;
  SELECT * FROM disabled_connections; SELECT instance_id FROM disabled_connections WHERE instance_id > ''`;

/** The history file, held by one process at a time. Statements are prepared once. */
export class Database {
  /** Where a damaged file was moved, if this one had to start empty. */
  readonly setAsideAs: string | undefined;
  readonly #path: string;
  readonly #sqlite: Sqlite.DatabaseSync;
  readonly #statements = new Map<string, Sqlite.StatementSync>();

  constructor(path: string) {
    this.#path = path;
    try {
      this.#sqlite = open(path);
    } catch (error) {
      if (!isDamage(error)) throw explain(path, error);
      this.setAsideAs = `${path}.damaged-${Date.now()}`;
      renameSync(path, this.setAsideAs);
      // It holds the latest commits, and SQLite would delete it on finding an empty database.
      if (existsSync(`${path}-wal`)) renameSync(`${path}-wal`, `${this.setAsideAs}-wal`);
      this.#sqlite = open(path);
    }
  }

  /** The number of rows changed. */
  run(sql: string, ...values: Value[]): number {
    return this.#watched(() => Number(this.#prepare(sql).run(...values).changes));
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#watched(() => this.#prepare(sql).all(...values) as Row[]);
  }

  get<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.#watched(() => this.#prepare(sql).get(...values) as Row | undefined);
  }

  /** The first column of the first row, where that is a number. */
  number(sql: string, ...values: Value[]): number | undefined {
    return Object.values(this.get<Record<string, number | null>>(sql, ...values) ?? {})[0] ?? undefined;
  }

  /** Like `all`, for a caller who may stop early. */
  *each<Row>(sql: string, ...values: Value[]): Generator<Row> {
    try {
      yield* this.#prepare(sql).iterate(...values) as Iterable<Row>;
    } catch (error) {
      throw this.#noteDamage(error);
    }
  }

  /** Joins the transaction that is already open, if there is one. */
  transaction<T>(work: () => T): T {
    if (this.#sqlite.isTransaction) return work();
    this.run('BEGIN');
    try {
      const result = work();
      this.run('COMMIT');
      return result;
    } catch (error) {
      if (this.#sqlite.isTransaction) this.run('ROLLBACK');
      throw error;
    }
  }

  /** Gets recent commits onto the disk off the main thread, so that a checkpoint has little left to wait for. */
  async syncLog(): Promise<void> {
    const log = await openFile(`${this.#path}-wal`, 'r+');
    await log.datasync().finally(() => log.close());
  }

  close(): void {
    this.#sqlite.close();
  }

  #prepare(sql: string): Sqlite.StatementSync {
    let statement = this.#statements.get(sql);
    if (!statement) this.#statements.set(sql, (statement = this.#sqlite.prepare(sql)));
    return statement;
  }

  #watched<T>(statement: () => T): T {
    try {
      return statement();
    } catch (error) {
      throw this.#noteDamage(error);
    }
  }

  /**
   * Returns what to throw. Checking every page would slow each start, so a statement that meets damage asks the
   * next start to do it.
   */
  #noteDamage(error: unknown): unknown {
    if (!isDamage(error)) return error;
    writeFileSync(suspicionPath(this.#path), '');
    return new Failure(
      'damaged_file',
      `${this.#path} is damaged. Restart streamcrew, which will set it aside.`,
    );
  }
}

function open(path: string): Sqlite.DatabaseSync {
  const { DatabaseSync } = loadSqlite();
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  appendFileSync(path, '', { mode: 0o600 });
  const sqlite = new DatabaseSync(path);
  try {
    sqlite.exec('PRAGMA busy_timeout = 1000; PRAGMA locking_mode = EXCLUSIVE');
    const version = Number(sqlite.prepare('PRAGMA user_version').get()?.user_version);
    if (version > FORMAT_VERSION) {
      throw new Failure('newer_format', `${path} was written by a newer streamcrew. Upgrade to use it.`);
    }
    if (existsSync(suspicionPath(path))) {
      const { quick_check: verdict } = sqlite.prepare('PRAGMA quick_check(1)').get() ?? {};
      if (verdict !== 'ok') throw new Failure('damaged_file', `${path} is damaged.`);
    }
    rmSync(suspicionPath(path), { force: true });
    // In this mode a commit survives a killed process without waiting for the disk.
    sqlite.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON;
      PRAGMA cache_size = -16000; PRAGMA temp_store = MEMORY; PRAGMA wal_autocheckpoint = 16000`);
    if (version === 0) sqlite.exec(`BEGIN; ${SCHEMA}; PRAGMA user_version = ${FORMAT_VERSION}; COMMIT`);
    sqlite.exec(NEEDED_TO_START);
    return sqlite;
  } catch (error) {
    sqlite.close();
    throw error;
  }
}

/** Node 22 calls the module experimental on stderr, which clients show to users as an error. */
function loadSqlite(): typeof Sqlite {
  requireRecentNode();
  const emitWarning = process.emitWarning.bind(process);
  process.emitWarning = () => {};
  try {
    return process.getBuiltinModule('node:sqlite');
  } finally {
    process.emitWarning = emitWarning;
  }
}

function suspicionPath(path: string): string {
  return `${path}.suspect`;
}

function isDamage(error: unknown): boolean {
  return errorCode(error) === 'damaged_file' || SQLITE_DAMAGED.includes(resultCode(error));
}

function resultCode(error: unknown): number {
  return error instanceof Error && 'errcode' in error ? Number(error.errcode) & 0xff : 0;
}

function explain(path: string, error: unknown): Failure {
  if (error instanceof Failure) return error;
  return resultCode(error) === SQLITE_BUSY
    ? new Failure('busy', `Another process holds ${path}. Give every chat server the same CHAT_PORT.`)
    : new Failure('unwritable_file', `Cannot open ${path}: ${messageOf(error)}.`);
}
