import type { FeedMessage } from '@streamcrew/chat-hub/feed';
import { element } from '../shared/element.ts';
import { fadeOutAfter } from './overlay.ts';

export interface SpotlightOptions {
  /** 0 is for good. */
  shownMs: number;
  draw(message: FeedMessage): Node[];
  onFaded?(key: number): void;
}

/** Returns what shows one message, or none. The same message again is redrawn, and keeps its time. */
export function spotlight(stage: HTMLElement, options: SpotlightOptions): (message?: FeedMessage) => void {
  let shown: { key: number; card: HTMLElement; timer?: number } | undefined;

  function enter({ key, kind }: FeedMessage): typeof shown {
    const card = stage.appendChild(element('div', `card card-${kind} is-new`));
    const leave = (): void => {
      card.remove();
      options.onFaded?.(key);
    };
    return { key, card, timer: options.shownMs ? fadeOutAfter(options.shownMs, card, leave) : undefined };
  }

  return (message) => {
    if (message?.key !== shown?.key) {
      clearTimeout(shown?.timer);
      shown?.card.remove();
      shown = message && enter(message);
    }
    if (message) shown?.card.replaceChildren(...options.draw(message));
  };
}
