import { renderMessage } from '../shared/message.ts';
import type { Overlay } from './overlay.ts';
import { spotlight } from './spotlight.ts';

/** The message that was picked last. Nothing is hidden here: someone chose it. */
export const featured: Overlay = (stage, { emotes, fade = 0 }) => {
  const show = spotlight(stage, {
    shownMs: fade * 1000,
    draw: (message) => [renderMessage(message, emotes)],
  });
  let pickedKey: number | undefined;
  /** A pick that was made while this page was not listening has had its time. */
  let isStale = false;

  return ({ reset, featured: picked }) => {
    if (!picked) return;
    const message = picked.at(-1);
    if (message?.key !== pickedKey) isStale = fade > 0 && reset === true;
    pickedKey = message?.key;
    show(isStale ? undefined : message);
  };
};
