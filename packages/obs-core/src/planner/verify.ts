import { pollUntil } from '@streamcrew/safety';
import { ITEM_KEYS, pairUp } from '../collection/compare.ts';
import { allItems } from '../collection/lookup.ts';
import type { Collection } from '../collection/model.ts';
import { readCollection, type Scope } from '../collection/read.ts';
import type { ObsClient } from '../connection/client.ts';
import { type Change, changeBetween, differingExtent, namesIn } from './change.ts';
import { describeChange, labelOfDifference } from './describe.ts';
import { planSteps } from './diff.ts';
import { Draft } from './draft.ts';
import type { Plan } from './plan.ts';
import { redraw } from './redraw.ts';
import { replay } from './replay.ts';

const LANDING_WAIT_MS = 2500;

type Reading = { collection: Collection; missing: string[] };

export interface ReadBack {
  /** What OBS accepted and yet does not show. */
  missing: string[];
  /** What really changed, within what the plan touched. */
  change: Change;
}

/** Reads what the plan touches until it shows the plan, or time is up. */
export async function readBack(client: ObsClient, plan: Plan, scope: Scope): Promise<ReadBack> {
  const { base, wanted, renames } = plan.draft;
  // An input that lost its last item may linger, so that part of the expected state is not insisted on.
  const asked = changeBetween(base, wanted, renames);
  const groupHolders = holdersOfTouchedGroups(base, asked);
  await redraw(client, groupHolders);

  const extent = differingExtent(base, plan.expected);
  extent.sources.push(...groupHolders);
  if (extent.studio.includes('studioMode')) extent.studio.push('preview');
  const touched = { ...scope, only: new Set([...namesIn(asked), ...extent.sources]) };

  const read = async (): Promise<Reading> => {
    const collection = await readCollection(client, touched);
    return { collection, missing: stillToDo(asked, collection) };
  };
  // The next plan must not count on an input that is about to go. In studio mode the program's copy holds on to it.
  const orphans = base.studio.studioMode
    ? []
    : [...wanted.sources.keys()].filter((name) => !plan.expected.sources.has(name));
  const isSettled = (reading: Reading): boolean =>
    reading.missing.length === 0 && !orphans.some((name) => reading.collection.sources.has(name));
  const { collection, missing } = await pollUntil(read, isSettled, LANDING_WAIT_MS);

  const isExpected = ([name]: [string, unknown]): boolean => plan.expected.sources.has(name);
  const settled = { ...collection, sources: new Map([...collection.sources].filter(isExpected)) };
  return { missing, change: changeBetween(base, settled, renames, extent) };
}

function holdersOfTouchedGroups(base: Collection, { before }: Change): string[] {
  const groups = new Set(before.sources.filter(({ type }) => type === 'group').map(({ name }) => name));
  if (groups.size === 0) return [];
  return allItems(base).flatMap(({ holder, item }) => (groups.has(item.source) ? [holder.name] : []));
}

function stillToDo(asked: Change, collection: Collection): string[] {
  const draft = new Draft(collection);
  replay(asked, draft, 'overwriting');
  forgiveUnreadable(draft);
  if (planSteps(draft).length === 0) return [];
  return describeChange(changeBetween(draft.base, draft.wanted, draft.renames)).map(labelOfDifference);
}

function forgiveUnreadable({ base, wanted }: Draft): void {
  if (base.studio.transitionMs === null) wanted.studio.transitionMs = null;
  // Moving a child moves its group's origin, so a child's position never reads back as it was written.
  for (const group of wanted.sources.values()) {
    if (group.type !== 'group') continue;
    for (const [item, shown] of pairUp(group.items, base.sources.get(group.name)?.items ?? [], ITEM_KEYS)) {
      const { positionX, positionY } = shown.transform;
      item.transform = { ...item.transform, positionX, positionY };
    }
  }
}
