import { Failure } from '@streamcrew/safety';

/** Runs one camera's changes one at a time. */
export class Turns {
  #last: Promise<unknown> = Promise.resolve();
  #interruption = new AbortController();

  /** Runs `work` after all that was handed in before it. Its signal also fires when it is interrupted. */
  take<T>(work: (signal?: AbortSignal) => Promise<T>, cancellation?: AbortSignal): Promise<T> {
    const { signal } = this.#interruption;
    return this.#queue(() => work(cancellation ? AbortSignal.any([cancellation, signal]) : signal));
  }

  /** Aborts what is running or waiting, then runs `work`, which cannot be interrupted itself. */
  interrupt<T>(work: (signal?: AbortSignal) => Promise<T>, cancellation?: AbortSignal): Promise<T> {
    this.#interruption.abort(
      new Failure(
        'interrupted',
        'A later call stopped the camera or put it to sleep, so this did not finish.',
      ),
    );
    this.#interruption = new AbortController();
    return this.#queue(() => work(cancellation));
  }

  #queue<T>(work: () => Promise<T>): Promise<T> {
    const turn = this.#last.then(work);
    this.#last = turn.catch(() => {});
    return turn;
  }
}
