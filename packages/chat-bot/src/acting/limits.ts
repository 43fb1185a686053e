import type { Rate, Settings } from '@streamcrew/safety';

/** Half a second is added to each window, since requests do not arrive as evenly as they leave. */
const per = (most: number, seconds: number): Rate => ({ most, windowMs: seconds * 1000 + 500 });

const POSTS: Record<string, Rate> = { twitch: per(20, 30), kick: per(20, 30), x: per(5, 900) };
/** YouTube's, and that of any platform not named above. */
const CAUTIOUS_POSTS = per(10, 60);
const ACTIONS_FROM_X = per(2, 60);
/** Far above what a person does. It ends a loop through another program that switches scenes too. */
const ACTIONS_FROM_STUDIO = per(30, 30);

/** The source of what no viewer did: scenes, the stream's state, timers and surges. */
export const STUDIO = 'studio';

/** Sliding windows, by key. They are in memory because a flood asks a thousand times a second. */
export class Windows {
  readonly #rateOf: (key: string) => Rate;
  readonly #ends = new Map<string, number[]>();

  constructor(rateOf: (key: string) => Rate) {
    this.#rateOf = rateOf;
  }

  /** With `spare`, that many turns are left to others, unless there is only one in all. */
  hasRoom(key: string, spare = 0): boolean {
    const now = performance.now();
    const taken = this.#ends.get(key)?.filter((end) => end > now).length ?? 0;
    return taken < Math.max(1, this.#rateOf(key).most - spare);
  }

  take(key: string, spare = 0): boolean {
    if (!this.hasRoom(key, spare)) return false;
    const now = performance.now();
    for (const [other, ends] of this.#ends) {
      while ((ends[0] ?? Infinity) <= now) ends.shift();
      if (ends.length === 0) this.#ends.delete(other);
    }
    this.#ends.set(key, [...(this.#ends.get(key) ?? []), now + this.#rateOf(key).windowMs]);
    return true;
  }
}

export function postLimits(): Windows {
  return new Windows((service) => POSTS[service] ?? CAUTIOUS_POSTS);
}

export function actionLimits(settings: Settings): Windows {
  const usual = per(settings.integer('BOT_ACTIONS_PER_30S', 4, { min: 1, max: 1000 }), 30);
  const special: Record<string, Rate> = { x: ACTIONS_FROM_X, [STUDIO]: ACTIONS_FROM_STUDIO };
  return new Windows((source) => special[source] ?? usual);
}
