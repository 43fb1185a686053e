import { type Child, element } from '../shared/element.ts';
import { button, byId } from './controls.ts';
import { explain, explainWrite } from './explain.ts';
import { showFailure, showSuccess } from './toasts.ts';

/** The second half of a double click must not confirm what the first half asked about. */
const ARMING_MS = 400;

export interface Plan {
  words: Child[];
  confirmLabel: string;
  /** Resolves to what was done, in words. */
  perform(): Promise<string>;
}

/** A question over the page. It is not modal, because that would put the kill switch out of reach. */
export class Sheet {
  readonly #backdrop = byId('backdrop');
  readonly #sheet = byId('sheet');
  #opener: Element | null = null;
  /** Counts what has been shown, so that a slow answer cannot replace a later question. */
  #turn = 0;

  constructor() {
    document.addEventListener('keydown', ({ key }) => {
      if (key === 'Escape') this.close();
    });
  }

  show(title: string, content: Child[], actions: HTMLElement[] = []): void {
    this.#turn += 1;
    if (this.#backdrop.hidden) this.#opener = document.activeElement;
    const cancel = button(actions.length > 0 ? 'Cancel' : 'Close', '', () => this.close());
    this.#sheet.setAttribute('aria-label', title);
    const body = element('div', 'stack', ...content);
    body.id = 'sheet-body';
    this.#sheet.replaceChildren(
      element('h2', '', title),
      body,
      element('div', 'actions', cancel, ...actions),
    );
    this.#cover(true);
    cancel.focus();
  }

  /** Shows the dry run that `prepare` makes, and performs it if the user agrees. */
  async confirm(title: string, prepare: () => Promise<Plan>): Promise<void> {
    this.show(title, [element('p', 'muted', 'Checking…')]);
    const turn = this.#turn;
    try {
      const plan = await prepare();
      if (turn === this.#turn) this.show(title, plan.words, [this.#confirmButton(title, plan)]);
    } catch (error) {
      if (turn === this.#turn) this.#showProblem(title, explain(error));
    }
  }

  close(): void {
    if (this.#backdrop.hidden) return;
    this.#turn += 1;
    this.#cover(false);
    this.#sheet.replaceChildren();
    if (this.#opener instanceof HTMLElement) this.#opener.focus({ preventScroll: true });
  }

  #confirmButton(title: string, plan: Plan): HTMLElement {
    const confirm = button(plan.confirmLabel, 'danger', () => {
      // Once it is sent, there is nothing left to cancel.
      for (const other of Array.from(this.#sheet.querySelectorAll('button')))
        other.disabled = other !== confirm;
      return this.#perform(title, plan);
    });
    confirm.disabled = true;
    setTimeout(() => (confirm.disabled = false), ARMING_MS);
    return confirm;
  }

  async #perform(title: string, plan: Plan): Promise<void> {
    const turn = this.#turn;
    try {
      showSuccess(await plan.perform());
      if (turn === this.#turn) this.close();
    } catch (error) {
      if (turn === this.#turn) this.#showProblem(title, explainWrite(error));
      else showFailure(...explainWrite(error));
    }
  }

  #showProblem(title: string, words: Child[]): void {
    this.show(title, [element('p', 'problem', ...words)]);
  }

  #cover(isCovered: boolean): void {
    this.#backdrop.hidden = !isCovered;
    for (const id of ['room', 'tabs']) byId(id).toggleAttribute('inert', isCovered);
  }
}
