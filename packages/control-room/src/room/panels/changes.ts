import { element } from '../../shared/element.ts';
import { button, byId, pill, whenChanged } from '../controls.ts';
import { formatWhen } from '../format.ts';
import type { Poller } from '../polling.ts';
import type { HistoryEntry, Results } from '../results.ts';
import type { Plan, Sheet } from '../sheet.ts';
import { hasCode, type Tools } from '../tools.ts';
import { describeDifference } from './differences.ts';
import { watchPanel } from './panel.ts';

const PAUSE_MS = 4000;
const SHOWN_CHANGES = 8;

export function startChanges(tools: Tools, sheet: Sheet): Poller {
  const undo = (args: object): Promise<Results['obs_undo']> =>
    tools.call('obs_undo', args).finally(() => poller.refresh());

  /** Names each step by its time, so that the tool refuses if another change has landed since. */
  async function planUndo(entries: HistoryEntry[], skipsConflicts = false): Promise<Plan> {
    const args = {
      steps: entries.length,
      times: entries.map(({ time }) => time),
      skip_conflicts: skipsConflicts,
    };
    try {
      return toPlan(await undo(args), args);
    } catch (error) {
      if (skipsConflicts || !hasCode(error, 'changed_since')) throw error;
      // That plan names what the streamer has changed since, and leaves it alone.
      return planUndo(entries, true);
    }
  }

  function toPlan({ undone, changes, notes = [] }: Results['obs_undo'], args: object): Plan {
    return {
      words: [
        ...undone.map((summary) => element('p', 'quote', summary)),
        element('ul', 'plan', ...changes.flatMap(describeDifference).map((line) => element('li', '', line))),
        ...notes.map((note) => element('p', 'caution', note)),
        element('p', 'caution', 'This changes OBS at once, and there is no redo.'),
      ],
      confirmLabel: 'Undo',
      async perform() {
        const result = await undo({ ...args, dry_run: false });
        return [`Undone: ${result.undone.join('; ')}.`, ...(result.notes ?? [])].join(' ');
      },
    };
  }

  function undoButton(history: HistoryEntry[], steps: number): HTMLElement {
    const entries = history.filter(({ undo_steps }) => undo_steps).slice(0, steps);
    const title = steps === 1 ? 'Undo this change?' : `Undo the last ${steps} changes?`;
    const label = steps === 1 ? 'Undo' : `Undo ${steps}`;
    return button(label, 'quiet write', () => sheet.confirm(title, () => planUndo(entries)));
  }

  const draw = whenChanged((history: HistoryEntry[]) => {
    const rows = history.map(({ time, summary, state, undo_steps: steps, changes, cannot_undo }) =>
      element(
        'li',
        `line is-${state}`,
        element('time', 'fine', formatWhen(time)),
        element('span', 'grow', summary),
        state !== 'done' && pill(state, state === 'undone' ? 'plain' : 'warn'),
        cannot_undo && changes.length === 0
          ? pill('no undo', 'plain')
          : steps !== undefined && undoButton(history, steps),
      ),
    );
    byId('changes-list').replaceChildren(...rows);
  });

  const poller = watchPanel('changes', PAUSE_MS, async () => {
    await tools.require('obs_history');
    draw((await tools.call('obs_history', { count: SHOWN_CHANGES })).history);
  });
  return poller;
}
