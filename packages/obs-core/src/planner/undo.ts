import { type Action, errorCode, Failure, messageOf } from '@streamcrew/safety';
import type { Collection } from '../collection/model.ts';
import { readCollection } from '../collection/read.ts';
import { type Change, inverseOf, sliceOf } from './change.ts';
import { describeChange, type Difference } from './describe.ts';
import { Draft } from './draft.ts';
import { type Entry, isInEffect, type Journal } from './journal.ts';
import { foreseeAir, type OnAir } from './on-air.ts';
import { type SendablePlan, toPlan } from './plan.ts';
import type { Planner } from './planner.ts';
import { keepLastItems } from './reachable.ts';
import { replay } from './replay.ts';
import { undoScope } from './undo-scope.ts';

export interface UndoOptions {
  steps: number;
  /** Undo the rest, and leave what the streamer has changed since as they made it. */
  skipConflicts: boolean;
  /** The times of the entries that the caller means, newest first. Any others are refused. */
  times?: readonly string[];
}

export interface UndoResult extends OnAir {
  ok: true;
  undone: string[];
  changes: Difference[];
  notes?: string[];
}

/** Undo is the plan back to the state before. It adds no entry of its own, so each call goes further back. */
export function undo(planner: Planner, options: UndoOptions): Action<UndoResult> {
  return {
    async preview() {
      const { entries, plans } = await rehearse(planner, await planner.journalOf(), options);
      return {
        requests: plans.flatMap(({ steps }) => steps.map(({ request }) => request)),
        ...summarise(
          entries,
          plans.map(({ change, draft }) => ({ changes: describeChange(change), notes: draft.notes })),
        ),
      };
    },
    perform: (signal) =>
      planner.exclusively(async () => {
        const journal = await planner.journalOf();
        const { generation } = planner.client.guard;
        const { entries, plans } = await rehearse(planner, journal, options);
        const outcomes: Outcome[] = [];
        const undoStep = async (entry: Entry): Promise<Outcome> => {
          // A lone step was rehearsed on the real state. Several were planned on a wider reading, or on a forecast.
          const plan =
            (entries.length === 1 && plans[0]) || (await planUndo(planner, entry, options.skipConflicts));
          // The journal is of the collection that was open at the start.
          planner.client.guard.assertUnchangedSince(generation);
          return undoEntry(planner, journal, entry, options.skipConflicts, plan);
        };
        for (const entry of entries) {
          const outcome = await undoStep(entry).catch((error: unknown) => {
            const progress = `${outcomes.length} of ${entries.length} steps were undone; obs_undo goes on from there.`;
            throw new Failure(errorCode(error) ?? 'internal', `${messageOf(error)} ${progress}`);
          });
          outcomes.push(outcome);
        }
        return {
          ok: true,
          ...summarise(entries, outcomes),
          ...outcomes.findLast(({ onAir }) => onAir)?.onAir,
        };
      }, signal),
  };
}

interface Outcome {
  changes: Difference[];
  notes: string[];
  onAir?: OnAir;
}

/** Call it inside `planner.exclusively`. Fails with `changed_since` before anything is sent. */
export async function undoEntry(
  planner: Planner,
  journal: Journal,
  entry: Entry,
  skipConflicts: boolean,
  rehearsed?: SendablePlan,
): Promise<Outcome> {
  const scope = undoScope([entry]);
  const plan = rehearsed ?? (await planUndo(planner, entry, skipConflicts));
  const { notes } = plan.draft;
  if (plan.steps.length === 0) {
    await journal.save({ ...entry, state: entry.change ? 'undone' : 'passed_over' });
    return { changes: [], notes };
  }
  await journal.save({ ...entry, state: 'undoing' });
  const onAir = await foreseeAir(planner.client, plan);
  const outcome = await planner.carryOut(plan, scope).catch((error: unknown) => {
    // An entry that OBS will not take back must not block all that came before it.
    if (errorCode(error) !== 'not_applied' && errorCode(error) !== 'obs_refused') throw error;
    if (!skipConflicts)
      throw new Failure('not_applied', `${messageOf(error)} Pass skip_conflicts: true to go on without it.`);
    notes.push(`"${entry.summary}" was undone only in part. ${messageOf(error)}`);
  });
  // OBS has changed, so the call must not fail. A record that stays at `undoing` leaves the next undo nothing to do.
  await journal.save({ ...entry, state: 'undone' }).catch(() => {});
  return { changes: outcome ? describeChange(outcome.change) : [], notes, onAir };
}

function planUndo(planner: Planner, entry: Entry, skipConflicts: boolean): Promise<SendablePlan> {
  return planner.plan({
    scope: undoScope([entry]),
    change: (draft) => takeBack(entry, draft, skipConflicts),
  });
}

/** Plans every step, each on the state that the one before will leave, so that a conflict stops them all. */
async function rehearse(
  planner: Planner,
  journal: Journal,
  options: UndoOptions,
): Promise<{ entries: Entry[]; plans: SendablePlan[] }> {
  const entries = await latestInEffect(journal, options.steps);
  if (options.times && entries.map(({ time }) => time).join() !== options.times.join()) {
    throw new Failure(
      'history_changed',
      `Nothing was undone, because those are not the latest changes. The latest is "${entries[0]?.summary}".`,
    );
  }
  let state = await readCollection(planner.client, undoScope(entries));
  const { generation } = planner.client.guard;
  const plans = entries.map((entry) => {
    const draft = new Draft(state);
    takeBack(entry, draft, options.skipConflicts);
    const plan = toPlan(draft);
    state = plan.expected;
    return { ...plan, generation };
  });
  return { entries, plans };
}

async function latestInEffect(journal: Journal, steps: number): Promise<Entry[]> {
  const entries: Entry[] = [];
  for await (const entry of journal.newestFirst()) {
    if (isInEffect(entry)) entries.push(entry);
    if (entries.length === steps) break;
  }
  if (entries.length < steps) {
    const count = entries.length === 0 ? 'nothing' : `only ${entries.length} to undo`;
    throw new Failure('nothing_to_undo', `The journal of this collection has ${count}. See obs_history.`);
  }
  // Quietly undoing an earlier change instead would not be what was asked for.
  if (!entries.some(({ change }) => change)) {
    const summaries = entries.map(({ summary }) => `"${summary}"`).join(', ');
    throw new Failure(
      'cannot_undo',
      `${summaries} cannot be undone. For what came before, pass steps: ${steps + 1}; see obs_history.`,
    );
  }
  return entries;
}

function takeBack(entry: Entry, draft: Draft, skipConflicts: boolean): void {
  const change = knownChange(entry, draft.base);
  if (!change) {
    draft.notes.push(`"${entry.summary}" cannot be undone, and stays as it is.`);
    return;
  }
  if (entry.watched)
    draft.notes.push(
      `"${entry.summary}" was interrupted, so all that it named goes back to how it was then.`,
    );

  const mode = entry.state === 'done' ? 'careful' : 'resuming';
  const conflicts = [...replay(inverseOf(change), draft, mode), ...keepLastItems(draft)];
  if (conflicts.length > 0 && !skipConflicts) {
    throw new Failure(
      'changed_since',
      `Undoing "${entry.summary}" would overwrite later changes: ${conflicts.slice(0, 5).join('; ')}. ` +
        'Pass skip_conflicts: true to keep those and undo the rest.',
      { conflicts },
    );
  }
  draft.notes.push(...conflicts.map((conflict) => `Left alone: ${conflict}.`));
}

function knownChange({ change, watched }: Entry, now: Collection): Change | undefined {
  return change && watched ? { ...change, after: sliceOf(now, watched) } : change;
}

function summarise(entries: readonly Entry[], outcomes: readonly Outcome[]): Omit<UndoResult, 'ok'> {
  const notes = outcomes.flatMap((outcome) => outcome.notes);
  return {
    undone: entries.filter(({ change }) => change).map(({ summary }) => summary),
    changes: outcomes.flatMap(({ changes }) => changes),
    ...(notes.length > 0 && { notes }),
  };
}
