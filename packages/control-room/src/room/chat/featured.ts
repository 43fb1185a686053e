import { element } from '../../shared/element.ts';
import { renderMessage } from '../../shared/message.ts';
import { byId, onPress } from '../controls.ts';
import { attempt } from '../toasts.ts';
import type { Tools } from '../tools.ts';
import type { Line } from './line.ts';

/** The featured message. What is drawn comes from the feed alone, so it is what the overlay has. */
export class Featured {
  readonly #tools: Tools;
  readonly #clear = byId('featured-clear');
  #onScreen: Line | undefined;

  constructor(tools: Tools) {
    this.#tools = tools;
    onPress(this.#clear, () => this.#change({ clear: true }));
  }

  /** Of all that are picked, the last is on screen. */
  show(picked: readonly Line[]): void {
    this.#onScreen = picked.at(-1);
    const message = this.#onScreen
      ? renderMessage(this.#onScreen)
      : element('span', 'muted', 'Nothing featured');
    byId('featured-message').replaceChildren(message);
    byId('featured').classList.toggle('is-on', picked.length > 0);
    this.#clear.hidden = picked.length === 0;
    this.#clear.textContent = picked.length > 1 ? `Clear all ${picked.length}` : 'Clear';
  }

  has({ id }: Line): boolean {
    return id === this.#onScreen?.id;
  }

  /** A new pick replaces the one on screen, which would otherwise return to the air later. */
  toggle(line: Line): Promise<void> {
    const unselect = [line.id, ...(this.#onScreen ? [this.#onScreen.id] : [])];
    return this.#change({ unselect, select: this.has(line) ? [] : [line.id] });
  }

  #change(selection: object): Promise<void> {
    return attempt(() => this.#tools.call('select_messages', selection).then(() => undefined));
  }
}
