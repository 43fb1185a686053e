import { describeChange, labelOfDifference } from './describe.ts';
import { type Entry, isInEffect } from './journal.ts';
import type { Planner } from './planner.ts';

const SHOWN_STATES: Record<Entry['state'], string> = {
  sending: 'unfinished',
  undoing: 'unfinished',
  done: 'done',
  passed_over: 'done',
  undone: 'undone',
  failed: 'failed',
};

export async function readHistory(planner: Planner, count: number): Promise<object> {
  const history: object[] = [];
  let undoSteps = 0;
  for await (const entry of (await planner.journalOf()).newestFirst()) {
    const { time, summary, state, change, irreversible } = entry;
    const changes = change && !entry.watched ? describeChange(change).map(labelOfDifference) : [];
    history.push({
      time,
      summary,
      state: SHOWN_STATES[state],
      undo_steps: isInEffect(entry) ? ++undoSteps : undefined,
      changes: changes.length > 10 ? [...changes.slice(0, 10), `and ${changes.length - 10} more`] : changes,
      cannot_undo: irreversible.length > 0 ? irreversible : undefined,
    });
    if (history.length === count) break;
  }
  return { history };
}
