import type { StreamStatus } from '@streamcrew/chat-core';
import type { Redactor } from '@streamcrew/safety';
import type { Shown } from './reading/item.ts';

const MOST_REMEMBERED = 100;

/** Where a reader's output goes: the hub, or the feed of a command. */
export interface Outlet {
  show(item: Shown): void;
  removed(chatMessageId: string): void;
  /** Resolves once all that was shown or removed would outlast this process. */
  stored(): Promise<void>;
  /** A line for the streamer. */
  system(text: string, level: 'info' | 'warning'): void;
  /** A diagnostic. */
  log(text: string): void;
  connected(): void;
  stream(status: StreamStatus): void;
}

/** Speaks through the outlet of the reader that is running, with secrets hidden and no warning said twice. */
export class Voice {
  outlet: Outlet | undefined;
  readonly #redactor: Redactor;
  readonly #warnings = new Set<string>();

  constructor(redactor: Redactor) {
    this.#redactor = redactor;
  }

  get warnings(): string[] {
    return [...this.#warnings];
  }

  warn(text: string): void {
    if (this.#warnings.has(text) || !this.outlet) return;
    if (this.#warnings.size === MOST_REMEMBERED) this.#warnings.clear();
    this.#warnings.add(text);
    this.outlet.system(this.#redactor.text(text), 'warning');
  }

  tell(text: string): void {
    this.outlet?.system(this.#redactor.text(text), 'info');
  }

  log(text: string): void {
    this.outlet?.log(this.#redactor.text(text));
  }
}
