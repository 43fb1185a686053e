/** A finger cannot hover, so a touch holds the chat for this long. */
const TOUCH_HOLD_MS = 5000;
const NEAR_THE_END_PX = 8;

/** Whether the user is reading or aiming at a list, which must then stand still. */
export class Hold {
  readonly #scroller: HTMLElement;
  readonly #onChange: () => void;
  #isPointedAt = false;
  #hasKeyboard = false;
  #touchTimer: number | undefined;

  /** `scroller` is laid out from the bottom, so that its `scrollTop` is 0 at the end. */
  constructor(scroller: HTMLElement, onChange: () => void) {
    this.#scroller = scroller;
    this.#onChange = onChange;
    scroller.addEventListener('scroll', onChange, { passive: true });
    scroller.addEventListener('pointerenter', () => this.#point(true));
    scroller.addEventListener('pointerleave', ({ pointerType }) => {
      if (pointerType !== 'touch') this.#point(false);
      else this.#touchTimer = window.setTimeout(() => this.#point(false), TOUCH_HOLD_MS);
    });
    scroller.addEventListener('focusin', () =>
      this.#focus(scroller.querySelector(':focus-visible') !== null),
    );
    scroller.addEventListener('focusout', () => this.#focus(false));
  }

  get isHeld(): boolean {
    return this.#isPointedAt || this.#hasKeyboard || this.#scroller.scrollTop < -NEAR_THE_END_PX;
  }

  release(): void {
    this.#scroller.scrollTop = 0;
    this.#hasKeyboard = false;
    this.#point(false);
  }

  #point(isPointedAt: boolean): void {
    clearTimeout(this.#touchTimer);
    this.#isPointedAt = isPointedAt;
    this.#onChange();
  }

  #focus(hasKeyboard: boolean): void {
    this.#hasKeyboard = hasKeyboard;
    this.#onChange();
  }
}
