import { byId } from '../controls.ts';
import { Hold } from './hold.ts';
import { type LineActions, LineList, MOST_ROWS } from './line-list.ts';
import { amend, type Amendments, type Line } from './line.ts';

/** A quiet chat is drawn at once and a busy one this often, as painting takes the stream's processor time. */
const DRAW_PAUSE_MS = 200;

/** Chat as it arrives. Lines wait while the list is held or the tab is hidden, and only the latest are kept. */
export class LiveChat {
  readonly list: LineList;
  readonly #hold: Hold;
  readonly #resume = byId('chat-resume');
  readonly #hint = byId('chat-hint');
  #waiting: Line[] = [];
  #unseen = 0;
  #isDrawDue = false;
  #drawnAt = 0;

  constructor(actions: LineActions) {
    const scroller = byId('chat-live');
    this.list = new LineList(scroller, actions);
    this.#hold = new Hold(scroller, () => this.#drawSoon());
    this.#resume.addEventListener('click', () => this.#hold.release());
  }

  /** Even a held list is replaced, as any line in it may have been taken down. */
  reset(lines: readonly Line[]): void {
    this.list.clear();
    this.#waiting = lines.slice(-MOST_ROWS);
    this.#flush();
    this.#drawSoon();
  }

  add(lines: readonly Line[]): void {
    this.#waiting = [...this.#waiting, ...lines].slice(-MOST_ROWS);
    this.#unseen += lines.length;
    this.#drawSoon();
  }

  amend(amendments: Amendments): void {
    this.#waiting = this.#waiting.map((line) => amend(line, amendments));
    this.list.amend(amendments);
  }

  #drawSoon(): void {
    if (this.#isDrawDue) return;
    this.#isDrawDue = true;
    const draw = (): number => requestAnimationFrame(() => this.#draw());
    setTimeout(draw, this.#drawnAt + DRAW_PAUSE_MS - performance.now());
  }

  #draw(): void {
    this.#isDrawDue = false;
    this.#drawnAt = performance.now();
    const { isHeld } = this.#hold;
    if (!isHeld) this.#flush();
    this.#hint.hidden = isHeld;
    this.#resume.hidden = !isHeld;
    this.#resume.textContent = this.#unseen > 0 ? `Paused · ${this.#unseen.toLocaleString()} new` : 'Paused';
  }

  #flush(): void {
    if (this.#waiting.length > 0) this.list.append(this.#waiting);
    this.#waiting = [];
    this.#unseen = 0;
  }
}
