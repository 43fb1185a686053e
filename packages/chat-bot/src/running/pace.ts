import { findSurges, STEP_MS } from '@streamcrew/chat-core';
import type { Cue } from '../cues/schema.ts';

const REMEMBERED_STEPS = 31;
/** One viewer who pastes line after line is no surge. */
const MOST_PER_AUTHOR = 3;

/** How fast chat runs, for the cues that depend on it: surges and timers. Times are in milliseconds from the start. */
export class Pace {
  readonly #steps = [{ step: 0, count: 0 }];
  readonly #byAuthor = new Map<string, number>();
  readonly #timers = new Map<string, { at: number; messages: number }>();
  #messages = 0;
  #lastSurgeStep = -1;

  count(authorId: string, now: number): void {
    const current = this.#advance(now);
    const said = (this.#byAuthor.get(authorId) ?? 0) + 1;
    this.#byAuthor.set(authorId, said);
    this.#messages += 1;
    if (said <= MOST_PER_AUTHOR) current.count += 1;
  }

  /** True once for each surge, as soon as it can be told. */
  hasSurgeBegun(now: number): boolean {
    const { step } = this.#advance(now);
    const surge = findSurges(this.#steps).at(-1);
    // Only the present step counts: beside one that has just begun, any earlier step looks busy.
    if (surge?.lastStep !== step) return false;
    const isNew = surge.firstStep > this.#lastSurgeStep;
    this.#lastSurgeStep = step;
    return isNew;
  }

  /** A timer counts from when it was first seen, and then from its last run. */
  isDue(cue: Cue & { when: 'timer' }, now: number): boolean {
    const last = this.#timers.get(cue.name);
    const isDue =
      last !== undefined &&
      now - last.at >= cue.every &&
      this.#messages - last.messages >= cue.after_messages;
    if (isDue || !last) this.#timers.set(cue.name, { at: now, messages: this.#messages });
    return isDue;
  }

  #advance(now: number): { step: number; count: number } {
    const step = Math.floor(now / STEP_MS);
    const latest = this.#steps.at(-1);
    if (latest?.step === step) return latest;
    const current = { step, count: 0 };
    this.#byAuthor.clear();
    if (this.#steps.push(current) > REMEMBERED_STEPS) this.#steps.shift();
    return current;
  }
}
