import { byId } from './controls.ts';

/** A narrow window shows one column at a time. */
export function startTabs(): void {
  const tabs = Array.from(byId('tabs').querySelectorAll('button'));
  for (const tab of tabs) {
    tab.addEventListener('click', () => {
      byId('room').dataset.tab = tab.value;
      for (const other of tabs) other.setAttribute('aria-pressed', String(other === tab));
    });
  }
}
