import type { StoredMessage } from './schema.ts';

/** A cursor further behind than this reads from the database. */
const REACH = 2000;

/** The latest messages, read once for all the clients that follow every line. */
export class Tail {
  readonly #readAfter: (seq: number) => StoredMessage[];
  /** Every message that shows, from after `#start` up to `#end`. */
  #messages: StoredMessage[] = [];
  #start = Infinity;
  #end = Infinity;

  constructor(readAfter: (seq: number) => StoredMessage[]) {
    this.#readAfter = readAfter;
  }

  /** The oldest `limit` after `cursor`, given the newest `seq`. Undefined if that is out of reach. */
  after(cursor: number, limit: number, head: number): StoredMessage[] | undefined {
    if (head - cursor > REACH) return undefined;
    if (cursor < this.#start || head - this.#start > 2 * REACH) {
      this.#messages = [];
      this.#start = this.#end = cursor;
    }
    if (head > this.#end) this.#messages.push(...this.#readAfter(this.#end));
    this.#end = Math.max(this.#end, head);
    const first = this.#messages.findLastIndex(({ seq }) => seq <= cursor) + 1;
    return this.#messages.slice(first, first + limit);
  }

  /** Call this when any stored message changes or goes. */
  forget(): void {
    this.#messages = [];
    this.#start = Infinity;
  }
}
