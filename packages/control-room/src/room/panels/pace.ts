import { element } from '../../shared/element.ts';
import { tame } from '../../shared/message.ts';
import { byId } from '../controls.ts';
import { formatWhen } from '../format.ts';
import type { Poller } from '../polling.ts';
import type { Highlight, Pace } from '../results.ts';
import type { Tools } from '../tools.ts';
import { watchPanel } from './panel.ts';

const PAUSE_MS = 10_000;
const STEP_MS = 10_000;
/** The hub does nothing else while it counts, so the window is short. */
const WINDOW_MS = 15 * 60_000;
const SHOWN_HIGHLIGHTS = 4;

export function startPace(tools: Tools): Poller {
  return watchPanel('pace', PAUSE_MS, async () => {
    await tools.require('get_highlights');
    // On whole steps, so that bars keep their height from one reading to the next.
    const since = new Date(Math.floor(Date.now() / STEP_MS) * STEP_MS - WINDOW_MS).toISOString();
    const { pace, highlights } = await tools.call('get_highlights', {
      since,
      count: SHOWN_HIGHLIGHTS,
      pace: true,
    });
    drawGraph(pace, highlights);
    byId('pace-highlights').replaceChildren(...highlights.map(describeHighlight).reverse());
  });
}

function drawGraph({ from, stepSeconds, counts }: Pace, highlights: Highlight[]): void {
  const peak = Math.max(...counts);
  const bars = counts.map((count, step) => {
    const time = Date.parse(from) + step * stepSeconds * 1000;
    const bar = element('i', highlights.some((highlight) => covers(highlight, time)) ? 'is-highlight' : '');
    bar.style.height = `${(count / (peak || 1)) * 100}%`;
    bar.title = `${formatWhen(time)}: ${count} in ${stepSeconds} s`;
    return bar;
  });
  const summary = `Peak ${Math.round((peak * 60) / stepSeconds).toLocaleString()} a minute`;
  byId('pace-graph').replaceChildren(...bars);
  byId('pace-peak').textContent = summary;
  byId('pace-from').textContent = formatWhen(from);
}

function covers({ time, seconds }: Highlight, moment: number): boolean {
  const start = Date.parse(time);
  return moment >= start && moment < start + seconds * 1000;
}

function describeHighlight({ time, timesUsual, terms }: Highlight): HTMLElement {
  return element(
    'li',
    'line',
    element('time', 'fine', formatWhen(time)),
    element('span', 'grow', element('bdi', '', tame(terms.join(', ')) || 'Highlight')),
    element('span', 'surge', `${timesUsual}× usual`),
  );
}
