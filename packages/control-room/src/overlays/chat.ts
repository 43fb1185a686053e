import type { FeedMessage } from '@streamcrew/chat-hub/feed';
import { element } from '../shared/element.ts';
import { renderMessage } from '../shared/message.ts';
import { hider } from './hiding.ts';
import { fadeOutAfter, type Overlay } from './overlay.ts';

const MOST_LINES = 50;
const DEFAULT_FADE_S = 60;
/** In a faster chat, lines would be gone before they had slid in. */
const MOST_ANIMATED = 2;

export const chat: Overlay = (stage, options) => {
  const isHidden = hider(options);
  const lifeMs = (options.fade ?? DEFAULT_FADE_S) * 1000 || Infinity;
  const lines = new Map<number, { line: HTMLElement; timer?: number }>();
  const draw = (message: FeedMessage): HTMLElement =>
    element('div', `card card-${message.kind}`, renderMessage(message, options.emotes));

  function add(message: FeedMessage, isAnimated: boolean): void {
    const leftMs = lifeMs - message.ageMs;
    if (leftMs <= 0 || isHidden(message)) return;
    const line = element('div', isAnimated ? 'line is-new' : 'line', draw(message));
    const timer = leftMs < Infinity ? fadeOutAfter(leftMs, line, () => drop(message.key)) : undefined;
    lines.set(message.key, { line, timer });
    stage.prepend(line);
  }

  function drop(key: number): void {
    clearTimeout(lines.get(key)?.timer);
    lines.get(key)?.line.remove();
    lines.delete(key);
  }

  return ({ reset, messages = [], edited = [], removed = [] }) => {
    for (const key of reset ? lines.keys() : removed) drop(key);
    for (const message of edited) {
      if (isHidden(message)) drop(message.key);
      else lines.get(message.key)?.line.replaceChildren(draw(message));
    }
    for (const message of messages) add(message, !reset && messages.length <= MOST_ANIMATED);
    for (const key of [...lines.keys()].slice(0, -MOST_LINES)) drop(key);
  };
};
