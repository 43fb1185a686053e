import { setTimeout as sleep } from 'node:timers/promises';
import { type Action, errorCode, Failure, messageOf } from '@streamcrew/safety';
import { allItems } from '../collection/lookup.ts';
import type { Collection, Rename } from '../collection/model.ts';
import { readCollection } from '../collection/read.ts';
import { isRead, type Request } from '../connection/protocol.ts';
import { type Change, changeBetween, differingExtent, type Extent } from '../planner/change.ts';
import { Draft } from '../planner/draft.ts';
import { explain, lossesOf } from '../planner/plan.ts';
import { type Planner, previewOrUnchecked } from '../planner/planner.ts';
import { redraw } from '../planner/verify.ts';
import { checkAgainstObs, checkRequests, foreseeFailures } from './check.ts';
import { onTheWire, type RawRequest, type RawResult, sendRaw } from './send.ts';

/** Some requests land a moment after their answer, and there is no plan here to say what to wait for. */
const LANDING_MS = 100;

/** Writes whose whole effect the collection model sees, so that undo can take them back. */
const MODELLED_WRITE = new RegExp(
  '^((Create|Remove)(Scene|Input|SceneItem|SourceFilter)|DuplicateSceneItem|ToggleInputMute|TriggerStudioModeTransition' +
    '|Set(Input(Name|Settings|Mute|Volume|Audio.*)|SceneName|SceneSceneTransitionOverride|SourceFilter.*|StudioModeEnabled' +
    '|SceneItem(Transform|Enabled|Locked|Index|BlendMode)|Current(ProgramScene|PreviewScene|SceneTransition(Duration)?)))$',
);

export interface BatchRequest {
  requests: RawRequest[];
  haltOnFailure: boolean;
  executionType: 'serial_realtime' | 'serial_frame' | 'parallel';
  signal?: AbortSignal;
}

export function runBatch(planner: Planner, batch: BatchRequest): Action {
  const { client } = planner;
  const { requests } = batch;
  checkRequests(requests);
  const writes = requests.filter((one) => !isRead(one) && one.requestType !== 'Sleep');
  const irreversible = [...new Set(writes.map(({ requestType }) => requestType))].filter(
    (type) => !MODELLED_WRITE.test(type),
  );
  const notes = [
    batch.executionType === 'parallel' && 'Run serially: parallel batches can hang OBS.',
    requests.some(({ requestType }) => requestType === 'Sleep') &&
      'Sleep is timed here and not sent, so that it stalls no other client.',
  ].filter((note) => note !== false);
  const shown = requests.map((one) => ({ ...onTheWire(one), requestId: one.requestId }));

  const send = async (): Promise<RawResult[]> => {
    const results: RawResult[] = [];
    await sendRaw(
      client,
      requests,
      { ...batch, inOneFrame: batch.executionType === 'serial_frame' },
      results,
    ).catch((error: unknown) => {
      throw new Failure(errorCode(error) ?? 'internal', messageOf(error), { results });
    });
    return results;
  };

  return {
    preview: () =>
      previewOrUnchecked(client, shown, async () => {
        await checkAgainstObs(client, requests);
        const collection = await readCollection(client, { items: true });
        const warnings = [...notes, ...foreseeFailures(collection, requests)];
        const losses = [...irreversible, ...foreseeLosses(collection, writes)];
        return {
          requests: shown,
          ...(losses.length > 0 && { cannot_undo: losses }),
          ...(warnings.length > 0 && { notes: warnings }),
        };
      }),
    async perform() {
      await checkAgainstObs(client, requests);
      const { results, change } =
        writes.length === 0
          ? { results: await send() }
          : await planner.exclusively(() => journalled(planner, writes, irreversible, send));
      const outcome = {
        results,
        ...(change
          ? explain(change, [...irreversible, ...lossesOf(change)], notes)
          : notes.length > 0 && { notes }),
      };
      const succeeded = results.filter(({ ok }) => ok).length;
      if (succeeded === requests.length) return { ok: true, ...outcome };
      throw new Failure(
        'batch_failed',
        `${succeeded} of ${requests.length} requests succeeded, and those stay in effect.`,
        outcome,
      );
    },
  };
}

/** Journals the difference that the batch turns out to make. */
async function journalled(
  planner: Planner,
  writes: readonly Request[],
  irreversible: string[],
  send: () => Promise<RawResult[]>,
): Promise<{ results: RawResult[]; change?: Change }> {
  const { client } = planner;
  const before = await readCollection(client);
  const journal = await planner.journalOf(before.name);
  const watched = extentNamedBy(before, writes);
  const summary = `Batch: ${[...new Set(writes.map(({ requestType }) => requestType))].slice(0, 5).join(', ')}`;
  const begun = await journal.begin({
    summary,
    irreversible,
    watched,
    change: changeBetween(before, before, [], watched),
  });

  const results = await send();
  await redraw(
    client,
    watched.sources.filter((name) => before.sources.get(name)?.type === 'scene'),
  );
  await sleep(LANDING_MS);
  const after = await readCollection(client);

  const draft = new Draft(before);
  for (const rename of renamesIn(writes, before, after)) draft.rename(rename);
  const extent = differingExtent(draft.base, after);
  const hasChanged = draft.renames.length + extent.sources.length + extent.studio.length > 0;
  const change =
    after.name === before.name && hasChanged
      ? changeBetween(draft.base, after, draft.renames, extent)
      : undefined;
  const hadEffect =
    change !== undefined || results.some(({ ok, requestType }) => ok && irreversible.includes(requestType));
  await journal.save({ ...begun, watched: undefined, change, state: hadEffect ? 'done' : 'failed' });
  return { results, change };
}

/** The sources that the requests name, with those that hold them and those that a removal may take along. */
function extentNamedBy(collection: Collection, writes: readonly Request[]): Extent {
  const values = new Set(
    writes.flatMap(({ requestData = {} }) =>
      Object.entries(requestData).flatMap(([field, value]) =>
        /(scene|input|source)(Name|Uuid)$/i.test(field) ? [String(value)] : [],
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

function foreseeLosses(collection: Collection, writes: readonly Request[]): string[] {
  const removes = (type: string, field: string, name: string): boolean =>
    writes.some(({ requestType, requestData }) => requestType === type && requestData?.[field] === name);
  const isGroup = (name: string): boolean => collection.sources.get(name)?.type === 'group';
  return allItems(collection).flatMap(({ holder, item }) => {
    const isItemRemoved = writes.some(
      ({ requestType, requestData }) =>
        requestType === 'RemoveSceneItem' &&
        requestData?.sceneName === holder.name &&
        requestData.sceneItemId === item.id,
    );
    if (isGroup(item.source) && (isItemRemoved || removes('RemoveScene', 'sceneName', holder.name)))
      return [`Removing group "${item.source}"`];
    return isGroup(holder.name) && removes('RemoveInput', 'inputName', item.source)
      ? [`Removing "${item.source}" from group "${holder.name}"`]
      : [];
  });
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
