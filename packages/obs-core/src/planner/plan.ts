import { ITEM_KEYS, NAMED_KEYS, trackAll } from '../collection/compare.ts';
import { type Collection, labelOf } from '../collection/model.ts';
import { type Change, changeBetween, withoutOrphans } from './change.ts';
import { describeChange, type Difference } from './describe.ts';
import { planSteps } from './diff.ts';
import type { Draft } from './draft.ts';
import type { Step } from './step.ts';

export interface Plan {
  draft: Draft;
  steps: Step[];
  /** The collection once the steps have run. */
  expected: Collection;
  change: Change;
  irreversible: string[];
}

/** With the generation of the collection that it was made for, so that it is sent to no other. */
export type SendablePlan = Plan & { generation: number };

/** What both a dry run and a result say. Empty lists are left out. */
export interface Explanation {
  changes: Difference[];
  cannot_undo?: string[];
  notes?: string[];
}

export function toPlan(draft: Draft): Plan {
  const expected = withoutOrphans(draft.base, draft.wanted);
  const change = changeBetween(draft.base, expected, draft.renames);
  return {
    draft,
    steps: planSteps(draft),
    expected,
    change,
    irreversible: [...draft.irreversible, ...lossesOf(change)],
  };
}

export function explain(change: Change, irreversible: string[], notes: string[] = []): Explanation {
  return {
    changes: describeChange(change),
    ...(irreversible.length > 0 && { cannot_undo: irreversible }),
    ...(notes.length > 0 && { notes }),
  };
}

/** What undo will not be able to bring back. */
export function lossesOf({ before, after }: Change): string[] {
  const tracks = trackAll(before.sources, after.sources, NAMED_KEYS);
  const losses = tracks.flatMap((track) => {
    if (!track.before) return [];
    const label = labelOf(track.before);
    if (track.before.globalAudio && !track.after)
      return [`Removing ${label}: only Settings > Audio can add it again.`];
    if (track.before.type !== 'group') return [];
    if (!track.after)
      return [`Removing ${label}, and the inputs that only it holds: no request creates a group.`];
    return trackAll(track.before.items, track.after.items, ITEM_KEYS)
      .filter((item) => !item.after)
      .map((item) => `Removing "${item.before?.source}" from ${label}: no request puts an item in a group.`);
  });
  if (tracks.some((track) => !track.after)) {
    losses.push("Undo recreates what is removed, but not its hotkeys, nor a scene's place in OBS's list.");
  }
  return losses;
}
