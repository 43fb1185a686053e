// The moving parts. Each works out where it is from the time, so nothing ticks while nobody looks.
import { clamp } from '@streamcrew/safety';

const TOP_SPEED = 50;
const CREEP_SPEED = 2.5;
/** Full speed until 10° from the target. */
const EASING_PER_SECOND = 5;
const STEP_MS = 5;

const ZOOM_DELAY_MS = 140;
const ZOOM_POINTS_PER_SECOND = 42;

/** One axis of the gimbal, in degrees. */
export class Axis {
  readonly #limit: number;
  #angle = 0;
  #goal: { angle: number } | { speed: number } = { angle: 0 };
  #at = performance.now();

  constructor(limit: number) {
    this.#limit = limit;
  }

  get angle(): number {
    this.#catchUp();
    return this.#angle;
  }

  moveTo(angle: number): void {
    this.#catchUp();
    this.#goal = { angle: clamp(angle, -this.#limit, this.#limit) };
  }

  /** Until it is told otherwise, or meets its limit. */
  turn(speed: number): void {
    this.#catchUp();
    this.#goal = { speed };
  }

  #catchUp(): void {
    const [goal, now] = [this.#goal, performance.now()];
    let leftMs = now - this.#at;
    this.#at = now;
    if ('speed' in goal) {
      this.#angle = clamp(this.#angle + (goal.speed * leftMs) / 1000, -this.#limit, this.#limit);
      return;
    }
    for (; leftMs > 0 && this.#angle !== goal.angle; leftMs -= STEP_MS) {
      const gap = goal.angle - this.#angle;
      const speed = clamp(Math.abs(gap) * EASING_PER_SECOND, CREEP_SPEED, TOP_SPEED);
      const stride = (speed * Math.min(leftMs, STEP_MS)) / 1000;
      this.#angle = stride >= Math.abs(gap) ? goal.angle : this.#angle + Math.sign(gap) * stride;
    }
  }
}

/** The digital zoom, in points from 0 to 100. */
export class Zoom {
  #ramp = { from: 0, to: 0, startsAt: 0, pointsPerSecond: ZOOM_POINTS_PER_SECOND };

  get points(): number {
    const { from, to, startsAt, pointsPerSecond } = this.#ramp;
    const reach = (Math.max(0, performance.now() - startsAt) * pointsPerSecond) / 1000;
    return Math.abs(to - from) <= reach ? to : from + Math.sign(to - from) * reach;
  }

  /** `pace` is a multiple of the usual speed. */
  rampTo(points: number, pace = 1): void {
    this.#ramp = {
      from: this.points,
      to: clamp(points, 0, 100),
      startsAt: performance.now() + ZOOM_DELAY_MS,
      pointsPerSecond: ZOOM_POINTS_PER_SECOND * pace,
    };
  }
}
