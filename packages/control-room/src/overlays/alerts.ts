import type { FeedMessage, Kind } from '@streamcrew/chat-hub/feed';
import { element, icon } from '../shared/element.ts';
import { renderMessage } from '../shared/message.ts';
import { hider } from './hiding.ts';
import type { Overlay } from './overlay.ts';
import { spotlight } from './spotlight.ts';

const MOST_WAITING = 20;
const DEFAULT_SHOWN_S = 6;

const HEART = 'M12 21 3.7 12.7a5.3 5.3 0 0 1 8.3-6.4 5.3 5.3 0 0 1 8.3 6.4z';
const SYMBOLS: Partial<Record<Kind, string>> = {
  subscription: 'm12 2.5 2.9 6.2 6.8.8-5 4.6 1.3 6.7-6-3.3-6 3.3 1.3-6.7-5-4.6 6.8-.8z',
  gift: 'M3 8h8v4H3zm10 0h8v4h-8zM4.5 13.5H11V21H4.5zm8.5 0h6.5V21H13zM12 7 6.5 6l1.5-3.5zl4-4.5L17.5 6z',
  cheer: 'M7 4h10l5 6-10 11L2 10z',
  raid: 'M13.5 2 4 14h6.5l-1 8L20 9.5h-7z',
};

/** One at a time, in order. Only events that arrive while it is open are raised, so a reload replays nothing. */
export const alerts: Overlay = (stage, options) => {
  const isHidden = hider(options);
  /** The first is the one on screen. */
  const queue = new Map<number, FeedMessage>();
  const showFirst = (): void => show([...queue.values()][0]);
  const show = spotlight(stage, {
    shownMs: (options.fade || DEFAULT_SHOWN_S) * 1000,
    draw: (message) => [
      element('div', 'symbol', icon(SYMBOLS[message.kind] ?? HEART)),
      renderMessage(message, options.emotes),
    ],
    onFaded(key) {
      queue.delete(key);
      showFirst();
    },
  });

  function enqueue(message: FeedMessage): void {
    queue.set(message.key, message);
    const waiting = [...queue.values()].slice(1);
    // A flood of follows must not push out someone who paid.
    const least = waiting.find(({ kind }) => kind === 'follow') ?? waiting[0];
    if (least && waiting.length > MOST_WAITING) queue.delete(least.key);
  }

  return ({ reset, standingAlerts = [], alerts: raised = [], edited = [], removed = [] }) => {
    if (!reset && raised.length + edited.length + removed.length === 0) return;
    const isStanding = (key: number): boolean => standingAlerts.some((message) => message.key === key);
    for (const key of reset ? [...queue.keys()].filter((key) => !isStanding(key)) : removed)
      queue.delete(key);
    for (const message of [...standingAlerts, ...edited])
      if (queue.has(message.key)) queue.set(message.key, message);
    for (const message of raised) if (!isHidden(message)) enqueue(message);
    showFirst();
  };
};
