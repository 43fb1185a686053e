import type { JsonObject } from '@streamcrew/safety';
import { changedKeys, ITEM_KEYS, pick, type Track, trackAll } from '../collection/compare.ts';
import { blankItem, type Item, type Source } from '../collection/model.ts';
import { movesBetween } from './reorder.ts';
import { type Step, step } from './step.ts';

interface ItemSteps {
  /** Items of inputs that are being removed, and nested scenes, which could otherwise close a cycle. */
  earlyRemovals: Step[];
  /** New items start hidden, so that none is seen before it is in place. */
  creations: Step[];
  updates: Step[];
}

export function diffItems(
  sources: readonly Track<Source>[],
  removedInputs: readonly Source[],
  created: readonly Source[],
): ItemSteps {
  const goneInputs = new Set(removedInputs.map(({ name }) => name));
  const scenes = new Set(sources.flatMap(({ before }) => (before?.type === 'scene' ? [before.name] : [])));
  const uncreatedInputs = new Map(
    created.filter(({ type }) => type === 'input').map((input) => [input.name, input]),
  );
  const steps: ItemSteps = { earlyRemovals: [], creations: [], updates: [] };

  for (const { before, after } of sources) {
    const holder = after ?? before;
    if (!holder || holder.type === 'input') continue;
    const sceneName = holder.name;
    // No request takes an item out of a group. It goes with its input.
    const remove = (item: Item): Step[] =>
      holder.type === 'scene' ? [itemStep('RemoveSceneItem', sceneName, item)] : [];

    const oldItems = before?.items ?? [];
    const survivors = oldItems.filter((item) => !goneInputs.has(item.source));
    steps.earlyRemovals.push(...oldItems.filter((item) => goneInputs.has(item.source)).flatMap(remove));

    const tracks = trackAll(survivors, after?.items ?? [], ITEM_KEYS);
    const dropped = new Set(tracks.flatMap((track) => (track.before && !track.after ? [track.before] : [])));
    steps.earlyRemovals.push(...[...dropped].filter((item) => scenes.has(item.source)).flatMap(remove));
    if (!after) continue;
    steps.updates.push(...[...dropped].filter((item) => !scenes.has(item.source)).flatMap(remove));

    const pairs = tracks.flatMap(({ before: existing, after: wanted }) =>
      wanted
        ? [
            {
              wanted,
              isNew: !existing,
              live: existing ?? { ...blankItem(wanted.id, wanted.source), visible: false },
            },
          ]
        : [],
    );
    // In the order that they were planned, so that the ids which OBS gives out keep that order.
    const newItems = pairs.flatMap(({ isNew, live }) => (isNew ? [live] : [])).sort((a, b) => b.id - a.id);
    for (const item of newItems) {
      steps.creations.push(createStep(sceneName, item, uncreatedInputs.get(item.source)));
      uncreatedInputs.delete(item.source);
    }

    const order = [...survivors.filter((item) => !dropped.has(item)), ...newItems];
    for (const { entry, index } of movesBetween(
      order,
      pairs.map(({ live }) => live),
    )) {
      steps.updates.push(itemStep('SetSceneItemIndex', sceneName, entry, { sceneItemIndex: index }));
    }
    for (const { live, wanted } of pairs) steps.updates.push(...updateSteps(sceneName, live, wanted));
  }
  return steps;
}

function createStep(sceneName: string, item: Item, newInput: Source | undefined): Step {
  const { request } = newInput
    ? step('CreateInput', {
        sceneName,
        inputName: newInput.name,
        inputKind: newInput.kind,
        inputSettings: newInput.settings,
        sceneItemEnabled: false,
      })
    : step('CreateSceneItem', { sceneName, sourceName: item.source, sceneItemEnabled: false });
  return { request: { ...request, outputVariables: { [idVariable(item)]: 'sceneItemId' } } };
}

function updateSteps(sceneName: string, live: Item, wanted: Item): Step[] {
  const isWritable = (field: string): boolean =>
    !(field === 'boundsWidth' || field === 'boundsHeight') || wanted.transform[field] >= 1;
  const moved = changedKeys(live.transform, wanted.transform).filter(isWritable);
  const changes: [boolean, string, JsonObject][] = [
    [moved.length > 0, 'SetSceneItemTransform', { sceneItemTransform: pick(wanted.transform, moved) }],
    [live.blendMode !== wanted.blendMode, 'SetSceneItemBlendMode', { sceneItemBlendMode: wanted.blendMode }],
    [live.locked !== wanted.locked, 'SetSceneItemLocked', { sceneItemLocked: wanted.locked }],
    [live.visible !== wanted.visible, 'SetSceneItemEnabled', { sceneItemEnabled: wanted.visible }],
  ];
  return changes.flatMap(([hasChanged, type, data]) =>
    hasChanged ? [itemStep(type, sceneName, live, data)] : [],
  );
}

/** A new item's id is known only once OBS has made it, so it travels in a batch variable. */
function itemStep(requestType: string, sceneName: string, item: Item, data: JsonObject = {}): Step {
  if (item.id >= 0) return step(requestType, { sceneName, sceneItemId: item.id, ...data });
  return {
    request: {
      requestType,
      requestData: { sceneName, ...data },
      inputVariables: { sceneItemId: idVariable(item) },
    },
  };
}

function idVariable(item: Item): string {
  return `item${-item.id}`;
}
