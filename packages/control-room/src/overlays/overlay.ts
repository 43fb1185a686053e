import type { FeedUpdate } from '@streamcrew/chat-hub/feed';
import type { Options } from './options.ts';

/** Draws into `stage`, and returns what takes the feed's updates. */
export type Overlay = (stage: HTMLElement, options: Options) => (update: FeedUpdate) => void;

const FADE_MS = 400;

/** Returns the timer. What is taken down does not wait for this: it is removed outright. */
export function fadeOutAfter(delayMs: number, shown: HTMLElement, onGone: () => void): number {
  shown.animate({ opacity: 0 }, { delay: delayMs, duration: FADE_MS, fill: 'forwards' });
  // A timer, because OBS does not animate a source that is out of sight.
  return window.setTimeout(onGone, delayMs + FADE_MS);
}
