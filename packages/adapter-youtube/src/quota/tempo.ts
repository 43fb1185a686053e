const FASTEST = 0.5;
const SLOWEST = 2;
/** The weight of the newest page in each average. */
const RECENT_WEIGHT = 0.5;
const USUAL_WEIGHT = 0.03;
const WARM_UP_GROWTH = 1.5;

/**
 * Bends the even pause to one chat's activity. Busy means busier than this chat usually is: if any lively
 * chat counted, it would be hurried for hours and then crawl.
 */
export class Tempo {
  #recent = 0;
  #usual = 0;
  #pages = 0;

  observe(messages: number, elapsedMs: number): void {
    const rate = messages / Math.max(1, elapsedMs);
    this.#pages += 1;
    this.#recent += (rate - this.#recent) * Math.max(RECENT_WEIGHT, 1 / this.#pages);
    this.#usual += (rate - this.#usual) * Math.max(USUAL_WEIGHT, 1 / this.#pages);
  }

  /** Never less than YouTube asks. The first few pages come sooner, while the streamer is trying it out. */
  pauseMs(evenMs: number, askedMs: number): number {
    const factor = this.#recent > 0 ? Math.sqrt(this.#usual / this.#recent) : SLOWEST;
    const plannedMs = evenMs * Math.min(SLOWEST, Math.max(FASTEST, factor));
    return Math.ceil(Math.max(askedMs, Math.min(plannedMs, askedMs * WARM_UP_GROWTH ** this.#pages)));
  }
}
