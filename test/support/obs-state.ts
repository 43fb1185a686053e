import type { OBSWebSocket } from 'obs-websocket-js';

export async function programOf(direct: OBSWebSocket) {
  return (await direct.call('GetSceneList')).currentProgramSceneName;
}

export async function sceneNames(direct: OBSWebSocket) {
  return (await direct.call('GetSceneList')).scenes.map((scene) => scene.sceneName as string).toReversed();
}

export async function itemsOf(direct: OBSWebSocket, sceneName: string) {
  return (await direct.call('GetSceneItemList', { sceneName })).sceneItems as any[];
}

export async function filtersOf(direct: OBSWebSocket, sourceName: string) {
  return (await direct.call('GetSourceFilterList', { sourceName })).filters as any[];
}

/** The order of an audio filter relative to a video filter has no effect, and OBS does not show it. */
function inLanes(filters: any[]) {
  const isAudio = ({ filterKind }: any) => Number(/^(gain|limiter)/.test(filterKind));
  return filters.map(({ filterIndex: _index, ...filter }) => filter).sort((a, b) => isAudio(a) - isAudio(b));
}

/** All that the protocol shows of a collection, read without any of our code. Item ids and measured sizes are left out. */
export async function snapshot(direct: OBSWebSocket) {
  const state: Record<string, unknown> = { program: await programOf(direct) };
  const comparable = ({ sceneItemId: _id, sceneItemTransform, ...item }: any) => {
    const { width: _w, height: _h, sourceWidth: _sw, sourceHeight: _sh, ...transform } = sceneItemTransform;
    const unusedBounds = transform.boundsType === 'OBS_BOUNDS_NONE' && { boundsWidth: 0, boundsHeight: 0 };
    return { ...item, ...transform, ...unusedBounds };
  };
  for (const sceneName of await sceneNames(direct)) {
    state[`scene ${sceneName}`] = {
      items: (await itemsOf(direct, sceneName)).map(comparable),
      filters: await filtersOf(direct, sceneName),
      override: await direct.call('GetSceneSceneTransitionOverride', { sceneName }),
    };
  }
  for (const sceneName of (await direct.call('GetGroupList')).groups) {
    state[`group ${sceneName}`] = (await direct.call('GetGroupSceneItemList', { sceneName })).sceneItems.map(
      comparable,
    );
  }
  const reads = [
    'Settings',
    'Mute',
    'Volume',
    'AudioBalance',
    'AudioSyncOffset',
    'AudioMonitorType',
    'AudioTracks',
  ];
  for (const { inputName } of (await direct.call('GetInputList')).inputs as any[]) {
    const replies = await direct.callBatch(
      reads.map((read) => ({ requestType: `GetInput${read}`, requestData: { inputName } })) as any,
    );
    state[`input ${inputName}`] = {
      data: replies.map((reply) => reply.responseData),
      filters: inLanes(await filtersOf(direct, inputName)),
    };
  }
  return state;
}
