import { Failure } from '@streamcrew/safety';
import type { Call } from './tool.ts';

/** Clients give up after about a minute. */
const TIME_LIMIT_MS = 50_000;

/** One call in progress. Most never look at their signal, so it is made on demand. */
export class RunningCall implements Call {
  readonly #cancelled: AbortSignal | undefined;
  readonly #stopper = new AbortController();
  #signal: AbortSignal | undefined;

  constructor(cancelled?: AbortSignal) {
    this.#cancelled = cancelled;
  }

  get signal(): AbortSignal {
    this.#signal ??= AbortSignal.any([this.#stopper.signal, ...(this.#cancelled ? [this.#cancelled] : [])]);
    return this.#signal;
  }

  stop(): void {
    this.#stopper.abort();
  }

  /** Settles as `work` does, or fails when time is up, whatever `work` is stuck on. */
  withinTimeLimit<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        const message = `No result after ${TIME_LIMIT_MS / 1000} s. A change may have happened: check before repeating it.`;
        reject(new Failure('timeout', message));
        this.stop();
      }, TIME_LIMIT_MS);
      void work.then(resolve, reject).then(() => clearTimeout(timer));
    });
  }
}
