import { setTimeout as sleep } from 'node:timers/promises';
import { allItems } from '../collection/lookup.ts';
import type { Collection, Rename } from '../collection/model.ts';
import { readCollection, readCollectionName } from '../collection/read.ts';
import type { Request } from '../connection/protocol.ts';
import { type Change, changeBetween, differingExtent, type Extent } from '../planner/change.ts';
import { Draft } from '../planner/draft.ts';
import { notReadBack, type Planner } from '../planner/planner.ts';
import { redraw } from '../planner/redraw.ts';
import type { RawResult } from './send.ts';

/** Some requests land a moment after their answer, and there is no plan here to say what to wait for. */
const LANDING_MS = 100;

/** Writes whose whole effect the collection model sees, so that undo can take them back. */
const MODELLED_WRITE = new RegExp(
  '^((Create|Remove)(Scene|Input|SceneItem|SourceFilter)|DuplicateSceneItem|ToggleInputMute|TriggerStudioModeTransition' +
    '|Set(Input(Name|Settings|Mute|Volume|Audio.*)|SceneName|SceneSceneTransitionOverride|SourceFilter.*|StudioModeEnabled' +
    '|SceneItem(Transform|Enabled|Locked|Index|BlendMode)|Current(ProgramScene|PreviewScene|SceneTransition(Duration)?)))$',
);

/** The kinds of write that undo cannot take back. */
export function unmodelled(writes: readonly Request[]): string[] {
  return [...new Set(writes.map(({ requestType }) => requestType))].filter(
    (type) => !MODELLED_WRITE.test(type),
  );
}

/** Journals the difference that the batch turns out to make. */
export async function journalled(
  planner: Planner,
  writes: readonly Request[],
  send: () => Promise<RawResult[]>,
): Promise<Change | undefined> {
  const irreversible = unmodelled(writes);
  const { client } = planner;
  const [before, collectionName] = await Promise.all([readCollection(client), readCollectionName(client)]);
  const journal = await planner.journalOf(collectionName);
  const watched = extentNamedBy(before, writes);
  const summary = `Batch: ${[...new Set(writes.map(({ requestType }) => requestType))].slice(0, 5).join(', ')}`;
  const begun = await journal.begin({
    summary,
    irreversible,
    watched,
    change: changeBetween(before, before, [], watched),
  });

  const results = await send();
  const scenes = watched.sources.filter((name) => before.sources.get(name)?.type === 'scene');
  const [after, nameAfter] = await redraw(client, scenes)
    .then(() => sleep(LANDING_MS))
    .then(() => Promise.all([readCollection(client), readCollectionName(client)]))
    .catch((error: unknown) => {
      throw notReadBack(error);
    });

  const draft = new Draft(before);
  for (const rename of renamesIn(writes, before, after)) draft.rename(rename);
  const extent = differingExtent(draft.base, after);
  const hasChanged = draft.renames.length + extent.sources.length + extent.studio.length > 0;
  const change =
    nameAfter === collectionName && hasChanged
      ? changeBetween(draft.base, after, draft.renames, extent)
      : undefined;
  const hadEffect =
    change !== undefined || results.some(({ ok, requestType }) => ok && irreversible.includes(requestType));
  // The batch has run, so the call must not fail. If its record stays at `sending`, undo still finds its way back.
  await journal
    .save({ ...begun, watched: undefined, change, state: hadEffect ? 'done' : 'failed' })
    .catch(() => {});
  return change;
}

/** The sources that the requests name, with those that hold them and those that a removal may take along. */
function extentNamedBy(collection: Collection, writes: readonly Request[]): Extent {
  const values = new Set(
    writes.flatMap(({ requestData = {} }) =>
      Object.entries(requestData).flatMap(([field, value]) =>
        /(scene|input|source)(Name|Uuid)$/i.test(field) && typeof value === 'string' ? [value] : [],
      ),
    ),
  );
  for (const { name, uuid } of collection.sources.values()) if (uuid && values.has(uuid)) values.add(name);
  const reachesFurther = writes.some(({ requestType }) =>
    /^Remove(Scene|Input)|^SetSceneItemTransform/.test(requestType),
  );
  const neighbours = (reachesFurther ? allItems(collection) : [])
    .filter(({ holder, item }) => values.has(holder.name) || values.has(item.source))
    .flatMap(({ holder, item }) => [holder.name, item.source]);
  const touchesStudio = writes.some(({ requestType }) => /^SetCurrent|StudioMode/.test(requestType));
  return {
    sources: [...new Set([...values, ...neighbours])],
    studio: touchesStudio ? Object.keys(collection.studio) : [],
    service: false,
  };
}

/** Seen from outside, a rename is a removal and a creation, and undoing it that way would lose hotkeys. */
function renamesIn(writes: readonly Request[], before: Collection, after: Collection): Rename[] {
  const taken = new Set<string>();
  return writes.flatMap(({ requestData: data = {} }) => {
    const [from, to] = [data.inputName ?? data.sceneName, data.newInputName ?? data.newSceneName];
    if (typeof from !== 'string' || typeof to !== 'string' || taken.has(from) || taken.has(to)) return [];
    const hasMoved =
      before.sources.has(from) &&
      !after.sources.has(from) &&
      !before.sources.has(to) &&
      after.sources.has(to);
    if (hasMoved) taken.add(from).add(to);
    return hasMoved ? [{ from, to }] : [];
  });
}
