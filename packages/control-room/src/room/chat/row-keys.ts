/** Makes a list of rows one tab stop: up and down go from row to row, left and right between a row's buttons. */
export function moveByArrowKeys(scroller: HTMLElement, list: HTMLElement): void {
  scroller.addEventListener('keydown', (event) => {
    const focused = document.activeElement;
    const row = focused?.closest('li');
    const column = row && focused ? Array.from(row.children).indexOf(focused) : 0;
    const targets: Record<string, Element | null | undefined> = {
      ArrowUp: (row ? row.previousElementSibling : list.lastElementChild)?.children[column],
      ArrowDown: (row ? row.nextElementSibling : list.lastElementChild)?.children[column],
      ArrowLeft: row?.firstElementChild,
      ArrowRight: row?.lastElementChild,
    };
    const target = targets[event.key];
    if (!(target instanceof HTMLElement)) return;
    event.preventDefault();
    target.focus();
  });
}
