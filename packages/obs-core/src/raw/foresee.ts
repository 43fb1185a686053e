import { Failure } from '@streamcrew/safety';
import { allItems, findSource, lastScene } from '../collection/lookup.ts';
import { type Collection, sourcesOfType } from '../collection/model.ts';
import type { Request } from '../connection/protocol.ts';

/** For a dry run: what is likely to fail, going by the names that exist or that the batch itself makes. */
export function foreseeFailures(collection: Collection, requests: readonly Request[]): string[] {
  const made = new Set<unknown>();
  let sceneCount = sourcesOfType(collection, 'scene').length;
  let program: unknown = collection.studio.program;
  const problems: string[] = [];
  for (const [index, { requestType, requestData = {} }] of requests.entries()) {
    if (requestType.endsWith('SceneCollection')) break;
    const { sceneName, inputName, sourceName, newSceneName, newInputName } = requestData;
    if (requestType === 'CreateScene') {
      made.add(sceneName);
      sceneCount += 1;
    }
    if (requestType === 'CreateInput') made.add(inputName);
    try {
      for (const name of [sceneName, inputName, sourceName]) {
        if (typeof name === 'string' && !made.has(name)) findSource(collection, 'source', { name });
      }
      if (requestType === 'RemoveScene' && sceneCount <= 1) throw lastScene();
      if (requestType === 'RemoveScene') sceneCount -= 1;
      if (requestType === 'SetCurrentProgramScene') program = sceneName;
      if (requestType === 'RemoveScene' && sceneName === program)
        problems.push(`Request ${index + 1} removes the scene on air. OBS will show some other one.`);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      problems.push(`Request ${index + 1} (${requestType}) will fail. ${error.message}`);
    }
    made.add(newSceneName ?? newInputName);
  }
  return problems;
}

/** For a dry run: the removals that undo could not take back. */
export function foreseeLosses(collection: Collection, writes: readonly Request[]): string[] {
  const removes = (type: string, field: string, name: string): boolean =>
    writes.some(({ requestType, requestData }) => requestType === type && requestData?.[field] === name);
  const isGroup = (name: string): boolean => collection.sources.get(name)?.type === 'group';
  const devices = sourcesOfType(collection, 'input').filter(
    ({ name, globalAudio }) => globalAudio && removes('RemoveInput', 'inputName', name),
  );
  const groupLosses = allItems(collection).flatMap(({ holder, item }) => {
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
  return [
    ...groupLosses,
    ...devices.map(({ name }) => `Removing "${name}", which comes from Settings > Audio`),
  ];
}
