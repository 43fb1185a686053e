import type { ChatEvent, History, Log } from '@streamcrew/chat-core';
import { errorCode, messageOf } from '@streamcrew/safety';

const MOST_QUEUED = 100_000;
const RETRY_MS = 1000;
/** Indexing waits, so that messages are passed on first. It waits longer for a burst to end. */
const INDEX_DELAY_MS = 2;
const BURST = { events: 200, mostPerCommit: 20_000, indexDelayMs: 250 };
const SYNC_DELAY_MS = 250;
const EXPIRY_INTERVAL_MS = 3_600_000;

/** Stores events, all that arrived together in one commit, and only then tells of them. Keeps the history tidy. */
export class Recorder {
  /** Why events cannot be stored at the moment. */
  problem: string | undefined;
  readonly #history: History;
  readonly #log: Log;
  readonly #onStored: () => void;
  readonly #timers = new Map<string, NodeJS.Timeout>();
  #queue: ChatEvent[] = [];
  #burstEndsAt = 0;
  #isClosed = false;

  constructor(history: History, log: Log, retentionMs: number, onStored: () => void) {
    this.#history = history;
    this.#log = log;
    this.#onStored = onStored;
    this.#attempt('expire', () => this.#expire(retentionMs));
    this.#index();
  }

  take(event: ChatEvent): void {
    if (this.problem && this.#queue.length >= MOST_QUEUED) return;
    if (this.#queue.push(event) === 1) setImmediate(() => this.#flushUnlessFlooding(0));
  }

  /** Throws if the events cannot be stored. */
  store(events: readonly ChatEvent[]): void {
    this.#history.record(events);
    this.#onStored();
    this.#later('sync', SYNC_DELAY_MS, () => this.#sync().catch(() => {}));
    if (events.length >= BURST.events) this.#burstEndsAt = performance.now() + BURST.indexDelayMs;
    this.#index();
  }

  close(): void {
    this.#flush();
    this.#isClosed = true;
    for (const timer of this.#timers.values()) clearTimeout(timer);
  }

  /** A commit rewrites every index page that it touches, so a flood costs less in fewer, larger commits. */
  #flushUnlessFlooding(queuedBefore: number): void {
    const queued = this.#queue.length;
    const isFlooding = queued - queuedBefore >= BURST.events && queued < BURST.mostPerCommit;
    if (isFlooding) setImmediate(() => this.#flushUnlessFlooding(queued));
    else this.#flush();
  }

  #flush(): void {
    if (this.#isClosed || this.#queue.length === 0) return;
    try {
      this.store(this.#queue);
      this.#queue = [];
      this.problem = undefined;
    } catch (error) {
      const problem =
        errorCode(error) === 'damaged_file'
          ? `Chat cannot be stored. ${messageOf(error)}`
          : `Chat cannot be stored (${messageOf(error)}). Check the free space of the state folder.`;
      if (!this.problem) this.#log.write('critical', problem);
      this.problem = problem;
      this.#later('flush', RETRY_MS, () => this.#flush());
    }
  }

  #index(): void {
    this.#later('index', INDEX_DELAY_MS, () => {
      if (performance.now() < this.#burstEndsAt || this.#history.indexSome()) this.#index();
    });
  }

  /** Small, frequent checkpoints keep each pause short. If one fails, SQLite makes a later one by itself. */
  async #sync(): Promise<void> {
    const { database } = this.#history;
    await database.syncLog();
    if (!this.#isClosed && performance.now() >= this.#burstEndsAt)
      database.get('PRAGMA wal_checkpoint(PASSIVE)');
  }

  #expire(retentionMs: number): void {
    let hasMore = false;
    try {
      hasMore = this.#history.expireSome(Date.now() - retentionMs);
    } finally {
      this.#later('expire', hasMore ? 0 : EXPIRY_INTERVAL_MS, () => this.#expire(retentionMs));
    }
  }

  /** Does nothing if that chore is already due. */
  #later(chore: string, delayMs: number, work: () => unknown): void {
    if (this.#timers.has(chore)) return;
    const run = (): void => {
      this.#timers.delete(chore);
      this.#attempt(chore, work);
    };
    this.#timers.set(chore, setTimeout(run, delayMs));
  }

  #attempt(chore: string, work: () => unknown): void {
    try {
      work();
    } catch (error) {
      this.#log.write('critical', `The history's ${chore} step failed: ${messageOf(error)}`);
    }
  }
}
