import { byId, pill } from '../controls.ts';
import { formatElapsed } from '../format.ts';
import type { Poller } from '../polling.ts';
import type { Output } from '../results.ts';
import type { Tools } from '../tools.ts';
import { watchPanel } from './panel.ts';

const PAUSE_MS = 3000;
const PICTURE_WIDTH = 480;

export function startProgram(tools: Tools): Poller {
  const image = byId<HTMLImageElement>('program-picture');
  return watchPanel('program', PAUSE_MS, async () => {
    await tools.require('obs_screenshot');
    // One at a time: a browser has six connections, and a frozen OBS must leave one for the kill switch.
    const { program, stream, record } = await tools.call('obs_status');
    const { picture, notes = [] } = await tools.call('obs_screenshot', { width: PICTURE_WIDTH });
    image.src = picture;
    byId('program-scene').textContent = program;
    byId('program-note').textContent = notes.join(' ');
    byId('program-outputs').replaceChildren(streamPill(stream), record.active ? recordPill(record) : '');
  });
}

function streamPill({ active, reconnecting, seconds = 0 }: Output): HTMLElement {
  if (!active) return pill('Not streaming', 'plain');
  return reconnecting ? pill('Reconnecting', 'warn') : pill(`Live ${formatElapsed(seconds)}`, 'live');
}

function recordPill({ paused, seconds = 0 }: Output): HTMLElement {
  return paused ? pill('Recording paused', 'warn') : pill(`Recording ${formatElapsed(seconds)}`, 'bad');
}
