import { unknownName } from '@streamcrew/safety';
import { boxOf } from '../collection/geometry.ts';
import { findSource, itemsWithin, type SourceRef } from '../collection/lookup.ts';
import { readCollection } from '../collection/read.ts';
import type { WireInput, WireScene } from '../collection/wire.ts';
import type { ObsClient } from '../connection/client.ts';

export async function listScenes(client: ObsClient): Promise<object> {
  const list = await client.call('GetSceneList');
  // OBS sends its list bottom first.
  const scenes = (list.scenes as WireScene[]).toReversed();
  return {
    program: list.currentProgramSceneName,
    preview: list.currentPreviewSceneName,
    scenes: scenes.map(({ sceneName, sceneUuid }) => ({ name: sceneName, uuid: sceneUuid })),
  };
}

export async function listInputs(client: ObsClient, kind: string | undefined): Promise<object> {
  const all = (await client.call('GetInputList')).inputs as WireInput[];
  const inputs = all.filter(
    (input) => kind === undefined || kind === input.inputKind || kind === input.unversionedInputKind,
  );
  if (kind !== undefined && inputs.length === 0) {
    const { inputKinds } = await client.call('GetInputKindList');
    if (!inputKinds.some((known) => known === kind || known.startsWith(`${kind}_v`)))
      throw unknownName('input kind', kind, inputKinds);
  }
  return {
    inputs: inputs.map(({ inputName, inputKind, inputUuid }) => ({
      name: inputName,
      kind: inputKind,
      uuid: inputUuid,
    })),
  };
}

export async function listTransitions(client: ObsClient): Promise<object> {
  const { studio, transitions } = await readCollection(client, {});
  return { current: studio.transition, duration_ms: studio.transitionMs, transitions };
}

export async function listItems(client: ObsClient, ref: SourceRef): Promise<object> {
  const collection = await readCollection(client, { items: ref });
  const scene = findSource(collection, 'scene or group', ref);
  return {
    scene: scene.name,
    items: itemsWithin(collection, scene).map(({ item, group }) => ({
      scene_item_id: item.id,
      source_name: item.source,
      kind: collection.sources.get(item.source)?.kind,
      group: group?.source,
      enabled: item.visible,
      locked: item.locked,
      box: boxOf(item, group),
    })),
  };
}
