import { errorCode } from '@streamcrew/safety';
import { UNPLUGGED } from './transport.ts';

interface Opener<Handle> {
  open(id: string): Handle;
  close(handle: Handle): void;
  /** Closes a handle that has gone unused for this long. Left out, handles stay open. */
  idleMs?: number;
}

/** The open devices of one transport. */
export class Handles<Handle> {
  readonly #opener: Opener<Handle>;
  readonly #open = new Map<string, { handle: Handle; users: number; idle?: NodeJS.Timeout }>();

  constructor(opener: Opener<Handle>) {
    this.#opener = opener;
  }

  async use<T>(id: string, work: (handle: Handle) => T | Promise<T>): Promise<T> {
    const entry = this.#open.get(id) ?? { handle: this.#opener.open(id), users: 0, idle: undefined };
    this.#open.set(id, entry);
    clearTimeout(entry.idle);
    entry.users += 1;
    let idleMs = this.#opener.idleMs;
    try {
      return await work(entry.handle);
    } catch (error) {
      if (errorCode(error) === UNPLUGGED) idleMs = 0;
      throw error;
    } finally {
      entry.users -= 1;
      if (entry.users === 0 && idleMs === 0) this.#close(id);
      else if (entry.users === 0 && idleMs) entry.idle = setTimeout(() => this.#close(id), idleMs).unref();
    }
  }

  closeAll(): void {
    for (const id of this.#open.keys()) this.#close(id);
  }

  #close(id: string): void {
    const entry = this.#open.get(id);
    if (!entry) return;
    this.#open.delete(id);
    clearTimeout(entry.idle);
    this.#opener.close(entry.handle);
  }
}
