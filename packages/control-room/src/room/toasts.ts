import { type Child, element } from '../shared/element.ts';
import { button, byId } from './controls.ts';
import { explainWrite } from './explain.ts';

const SUCCESS_MS = 5000;
const MOST_TOASTS = 3;

export function showSuccess(...words: Child[]): void {
  const toast = show('toast is-good', words);
  setTimeout(() => toast.remove(), SUCCESS_MS);
}

/** Stays until it is dismissed: the streamer may be looking elsewhere. */
export function showFailure(...words: Child[]): void {
  show('toast is-bad', words).setAttribute('role', 'alert');
}

/** Runs a write, and says how it went. */
export async function attempt(write: () => Promise<string | undefined>): Promise<void> {
  try {
    const outcome = await write();
    if (outcome) showSuccess(outcome);
  } catch (error) {
    showFailure(...explainWrite(error));
  }
}

function show(className: string, words: Child[]): HTMLElement {
  const dismiss = button('Dismiss', 'quiet', () => toast.remove());
  const toast = element('div', className, element('p', '', ...words), dismiss);
  const shelf = byId('toasts');
  const others = Array.from(shelf.children).filter((other) => other.textContent !== toast.textContent);
  shelf.replaceChildren(...others.slice(1 - MOST_TOASTS), toast);
  return toast;
}
