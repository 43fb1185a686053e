import { renderMessage } from '../shared/message.ts';
import type { Overlay } from './overlay.ts';
import { spotlight } from './spotlight.ts';

/** The message that was picked last. Nothing is hidden here: someone chose it. */
export const featured: Overlay = (stage, { emotes, fade = 0 }) => {
  const show = spotlight(stage, {
    shownMs: fade * 1000,
    draw: (message) => [renderMessage(message, emotes)],
  });
  return (update) => {
    if (update.featured) show(update.featured.at(-1));
  };
};
