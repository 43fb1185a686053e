import { type Redactor, unknownName } from '@streamcrew/safety';
import { fold } from '../text/fold.ts';
import { formatMoment } from '../text/moment.ts';
import type { Database } from './database.ts';

export const LOG_LEVELS = ['debug', 'info', 'warning', 'critical', 'fatal'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

export interface LogRecord {
  time: string;
  level: LogLevel;
  message: string;
}

export interface LogQuery {
  count: number;
  minLevel?: LogLevel;
  contains?: string;
  /** `current`, `previous` or a session's name. */
  session?: string;
  instanceId?: string;
}

const MOST_RECORDS = 10_000;
const LONGEST_MESSAGE = 1000;

/** What the hub did, by launch. It holds our own sentences, never a viewer's. */
export class Log {
  readonly #session = `${new Date().toISOString()}-${process.pid}`;
  readonly #database: Database;
  readonly #redactor: Redactor;

  constructor(database: Database, redactor: Redactor) {
    this.#database = database;
    this.#redactor = redactor;
  }

  write(level: LogLevel, message: string, instanceId?: string): void {
    const text = this.#redactor
      .text(instanceId ? `${instanceId}: ${message}` : message)
      .slice(0, LONGEST_MESSAGE);
    try {
      this.#database.run(
        'INSERT INTO logs VALUES (?, ?, ?, ?, ?)',
        this.#session,
        Date.now(),
        level,
        instanceId ?? null,
        text,
      );
      this.#database.run('DELETE FROM logs WHERE rowid <= last_insert_rowid() - ?', MOST_RECORDS);
    } catch {
      process.stderr.write(`${text}\n`);
    }
  }

  /** Newest first. */
  sessions(): { name: string; startedAt: string }[] {
    return this.#database
      .all<{ name: string; time: number }>(
        'SELECT session AS name, min(time) AS time FROM logs GROUP BY 1 ORDER BY min(rowid) DESC',
      )
      .map(({ name, time }) => ({ name, startedAt: formatMoment(time) }));
  }

  /** The last `count` matches, oldest first. */
  read({ count, minLevel = 'debug', contains = '', session = 'current', instanceId }: LogQuery): LogRecord[] {
    const levels = LOG_LEVELS.slice(LOG_LEVELS.indexOf(minLevel));
    return this.#database
      .all<{ time: number; level: LogLevel; message: string }>(
        'SELECT time, level, message FROM logs WHERE session = ?1 AND (?2 IS NULL OR instance_id = ?2) ORDER BY rowid',
        this.#resolve(session),
        instanceId ?? null,
      )
      .filter(({ level, message }) => levels.includes(level) && fold(message).includes(fold(contains)))
      .slice(-count)
      .map(({ time, level, message }) => ({ time: formatMoment(time), level, message }));
  }

  #resolve(session: string): string {
    if (session === 'current') return this.#session;
    const names = this.sessions().map(({ name }) => name);
    const found = session === 'previous' ? names[1] : names.find((name) => name === session);
    if (found === undefined) throw unknownName('log session', session, ['current', ...names]);
    return found;
  }
}
