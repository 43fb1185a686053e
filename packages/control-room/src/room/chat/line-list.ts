import { element, icon } from '../../shared/element.ts';
import { renderMessage, tame } from '../../shared/message.ts';
import { onPress } from '../controls.ts';
import { formatWhen } from '../format.ts';
import { amend, type Amendments, type Line } from './line.ts';
import { moveByArrowKeys } from './row-keys.ts';

export const MOST_ROWS = 200;
/** Nobody can aim at a line that arrived under the pointer this recently. */
const SETTLING_MS = 300;
const SHIELD =
  'M12 2.5 4.5 5.5v6c0 4.6 3 8.4 7.5 10 4.5-1.6 7.5-5.4 7.5-10v-6zm0 2.2 5.5 2.2v4.6c0 3.5-2.1 6.4-5.5 7.9z';

export interface LineActions {
  feature(line: Line): Promise<void>;
  moderate(line: Line): void;
  isFeatured(line: Line): boolean;
  /** The channel, where the platform's mark does not say enough. */
  channelLabel(line: Line): string | undefined;
}

interface Row {
  line: Line;
  element: HTMLElement;
  pick: HTMLButtonElement;
}

/** A bounded list of chat lines, each with its two buttons. */
export class LineList {
  readonly #list = element('ol', 'lines');
  readonly #rows = new Map<string, Row>();
  readonly #actions: LineActions;
  #movedAt = -Infinity;
  #wasPressedInMotion = false;

  constructor(scroller: HTMLElement, actions: LineActions) {
    this.#actions = actions;
    scroller.prepend(this.#list);
    moveByArrowKeys(scroller, this.#list);
    scroller.addEventListener('pointerdown', ({ timeStamp }) => {
      this.#wasPressedInMotion = timeStamp - this.#movedAt < SETTLING_MS;
    });
    scroller.addEventListener('click', (event) => this.#dropUnaimed(event), { capture: true });
  }

  append(lines: readonly Line[]): void {
    for (const line of lines) if (!this.#rows.has(line.id)) this.#add(line);
    for (const [id, row] of this.#rows) {
      if (this.#rows.size <= MOST_ROWS) break;
      row.element.remove();
      this.#rows.delete(id);
    }
    this.#movedAt = performance.now();
  }

  clear(): void {
    this.#rows.clear();
    this.#list.replaceChildren();
  }

  /** Each row keeps its height, so that no other moves. */
  amend(amendments: Amendments): void {
    const rows = [...amendments.ids].flatMap((id) => this.#rows.get(id) ?? []);
    const heights = rows.map((row) => row.element.getBoundingClientRect().height);
    for (const [place, row] of rows.entries()) {
      if (heights[place]) row.element.style.height = `${heights[place]}px`;
      row.line = amend(row.line, amendments);
      this.#draw(row);
    }
  }

  markFeatured(): void {
    for (const row of this.#rows.values()) this.#mark(row);
  }

  #add(line: Line): void {
    const pick = element('button', 'pick');
    const moderate = element('button', 'moderate write', icon(SHIELD));
    pick.tabIndex = moderate.tabIndex = -1;
    moderate.title = `Moderate ${tame(line.authorName)}`;
    const row = { line, pick, element: element('li', 'row', pick, moderate) };
    onPress(pick, () => !row.line.isRemoved && this.#actions.feature(row.line));
    moderate.addEventListener('click', () => this.#actions.moderate(row.line));
    this.#draw(row);
    this.#rows.set(line.id, row);
    this.#list.append(row.element);
  }

  #draw(row: Row): void {
    const { line } = row;
    const channel = this.#actions.channelLabel(line);
    const message = renderMessage(line);
    if (line.first) message.prepend(element('span', 'tag', 'first'));
    if (channel) message.prepend(element('span', 'tag', channel));
    if (line.isRemoved) message.append(element('em', 'muted', 'removed'));
    row.pick.replaceChildren(element('time', 'fine', formatWhen(line.time)), message);
    row.element.classList.toggle('is-removed', line.isRemoved === true);
    row.element.classList.toggle('is-event', line.kind !== 'message');
    this.#mark(row);
  }

  #mark({ line, pick }: Row): void {
    pick.setAttribute('aria-pressed', String(this.#actions.isFeatured(line)));
  }

  #dropUnaimed(event: MouseEvent): void {
    const isByPointer = event.detail > 0;
    // A double click would feature a line and take it off again.
    if (isByPointer && (this.#wasPressedInMotion || event.detail > 1)) event.stopPropagation();
  }
}
