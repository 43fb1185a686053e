import type { Redactor } from '@streamcrew/safety';
import { oneLine } from '../cues/wording.ts';

const REPEAT_AFTER_MS = 10_000;

export interface Report {
  /** `would` is what a dry run leaves undone. `skipped` was dropped on purpose. */
  type: 'note' | 'did' | 'would' | 'skipped' | 'problem';
  /** One line, with no secret in it. */
  text: string;
}

/** Tells the streamer what happens. What a flood can repeat is said once in ten seconds. */
export class Reporter {
  readonly #redactor: Redactor;
  readonly #listener: (report: Report) => void;
  readonly #lastSaidAt = new Map<string, number>();

  constructor(redactor: Redactor, listener: (report: Report) => void) {
    this.#redactor = redactor;
    this.#listener = listener;
  }

  note(text: string): void {
    this.#tell('note', text);
  }

  did(text: string): void {
    this.#tell('did', text);
  }

  would(text: string, { isRoutine = false } = {}): void {
    if (!isRoutine || this.#isNews(text)) this.#tell('would', text);
  }

  skipped(text: string): void {
    if (this.#isNews(text)) this.#tell('skipped', text);
  }

  problem(text: string): void {
    if (this.#isNews(text)) this.#tell('problem', text);
  }

  #isNews(text: string): boolean {
    const now = performance.now();
    if (now - (this.#lastSaidAt.get(text) ?? -Infinity) < REPEAT_AFTER_MS) return false;
    for (const [old, saidAt] of this.#lastSaidAt)
      if (now - saidAt >= REPEAT_AFTER_MS) this.#lastSaidAt.delete(old);
    this.#lastSaidAt.set(text, now);
    return true;
  }

  #tell(type: Report['type'], text: string): void {
    this.#listener({ type, text: oneLine(this.#redactor.text(text)) });
  }
}
