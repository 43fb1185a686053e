import { element } from '../shared/element.ts';
import { renderMessage } from '../shared/message.ts';
import { fadeOutAfter, type Overlay } from './overlay.ts';

/** The message that was picked last. Nothing is hidden here: someone chose it. */
export const featured: Overlay = (stage, { emotes, fade }) => {
  let shown: { key: number; card: HTMLElement; timer?: number } | undefined;

  return (update) => {
    if (!update.featured) return;
    const message = update.featured.at(-1);
    if (message?.key !== shown?.key) {
      clearTimeout(shown?.timer);
      shown?.card.remove();
      shown = undefined;
    }
    if (!message) return;
    if (!shown) {
      const card = stage.appendChild(element('div', 'card is-new'));
      const timer = fade ? fadeOutAfter(fade * 1000, card, () => card.remove()) : undefined;
      shown = { key: message.key, card, timer };
    }
    shown.card.replaceChildren(renderMessage(message, emotes));
  };
};
