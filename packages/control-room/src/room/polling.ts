/** Runs `read` now and then, one run at a time, and only while `element` is on screen in a visible tab. */
export class Poller {
  readonly #read: () => Promise<void>;
  readonly #pauseMs: (tookMs: number) => number;
  #isOnScreen = false;
  #isRunning = false;
  #isWantedAgain = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `read` must not reject. */
  constructor(element: Element, read: () => Promise<void>, pauseMs: (tookMs: number) => number) {
    this.#read = read;
    this.#pauseMs = pauseMs;
    new IntersectionObserver((entries) => {
      this.#isOnScreen = entries.at(-1)?.isIntersecting ?? false;
      this.refresh();
    }).observe(element);
    document.addEventListener('visibilitychange', () => this.refresh());
  }

  refresh(): void {
    clearTimeout(this.#timer);
    if (!this.#isOnScreen || document.hidden) return;
    if (this.#isRunning) this.#isWantedAgain = true;
    else void this.#run();
  }

  async #run(): Promise<void> {
    this.#isRunning = true;
    this.#isWantedAgain = false;
    const began = performance.now();
    await this.#read();
    this.#isRunning = false;
    this.#timer = setTimeout(
      () => this.refresh(),
      this.#isWantedAgain ? 0 : this.#pauseMs(performance.now() - began),
    );
  }
}
