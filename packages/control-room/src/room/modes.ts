import { byId } from './controls.ts';
import { Poller } from './polling.ts';
import type { Tools } from './tools.ts';

const PAUSE_MS = 5000;

/** Labels a hub that takes no writes. */
export function watchModes(tools: Tools): Poller {
  async function read(): Promise<void> {
    const isReadOnly = await tools.isReadOnly();
    document.body.classList.toggle('is-read-only', isReadOnly);
    byId('banner-read-only').hidden = !isReadOnly;
  }
  // The panels say why the tools do not answer. Asking again is also how a token that was replaced is noticed.
  return new Poller(
    byId('top'),
    () => read().catch(() => {}),
    () => PAUSE_MS,
  );
}
