import { element } from '../shared/element.ts';

export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found as Found;
}

export function button(label: string, className: string, onClick: () => unknown): HTMLButtonElement {
  const made = element('button', className, label);
  made.type = 'button';
  onPress(made, onClick);
  return made;
}

/** Ignores presses until `work` has ended, so that a double click acts once. `disabled` would drop the focus. */
export function onPress(control: HTMLElement, work: () => unknown): void {
  const press = async (): Promise<void> => {
    control.setAttribute('aria-busy', 'true');
    try {
      await work();
    } finally {
      control.removeAttribute('aria-busy');
    }
  };
  control.addEventListener('click', () => {
    if (!control.hasAttribute('aria-busy')) void press();
  });
}

/** Our own sentence, with what it has in backticks set as a command. */
export function prose(sentence: string): (Node | string)[] {
  return sentence.split('`').map((part, place) => (place % 2 === 1 ? element('code', '', part) : part));
}

export function pill(label: string, tone: 'good' | 'warn' | 'bad' | 'live' | 'plain'): HTMLElement {
  return element('span', `pill is-${tone}`, label);
}

/** Skips a drawing that would change nothing, which keeps the focus and any selection in place. */
export function whenChanged<Value>(draw: (value: Value) => void): (value: Value) => void {
  let drawn: string | undefined;
  return (value) => {
    const json = JSON.stringify(value);
    if (json !== drawn) draw(value);
    drawn = json;
  };
}
