import { element } from '../../shared/element.ts';
import { byId } from '../controls.ts';
import { explain } from '../explain.ts';
import { Poller } from '../polling.ts';

/** Slow answers stretch the pause, so that the page never takes much of a busy computer's time. */
const PAUSE_PER_WORK = 20;
const LONGEST_PAUSE_MS = 30_000;

/** Keeps a panel current. While `read` fails, the reason stands in place of figures that may be stale. */
export function watchPanel(id: string, pauseMs: number, read: () => Promise<void>): Poller {
  const panel = byId(id);
  const notice = panel.appendChild(element('p', 'notice', 'Loading…'));
  panel.classList.add('is-unavailable');
  let isFailing = false;

  async function readOrExplain(): Promise<void> {
    try {
      await read();
      isFailing = false;
    } catch (error) {
      notice.replaceChildren(...explain(error));
      isFailing = true;
    }
    panel.classList.toggle('is-unavailable', isFailing);
  }

  const pauseAfter = (tookMs: number): number =>
    isFailing ? pauseMs : Math.min(LONGEST_PAUSE_MS, Math.max(pauseMs, tookMs * PAUSE_PER_WORK));
  return new Poller(panel, readOrExplain, pauseAfter);
}
