// Sends requests that a caller wrote, around everything that is known to crash or hang OBS.
import { Failure, type JsonObject, pollUntil, sleepOrAbort } from '@streamcrew/safety';
import { isNamedBy, lastScene, scenesHolding, type SourceRef } from '../collection/lookup.ts';
import { readCollection } from '../collection/read.ts';
import type { WireScene } from '../collection/wire.ts';
import { dataOf, type ObsClient } from '../connection/client.ts';
import { reasonOf } from '../connection/failures.ts';
import { type Reply, type Request, request } from '../connection/protocol.ts';
import { decide } from '../outputs/control.ts';
import { sendRemoval } from '../planner/redraw.ts';
import { labelledData } from '../secrets.ts';
import { OUTPUT_REQUESTS } from './output-requests.ts';

const SWITCHES = [
  'SetCurrentSceneCollection',
  'CreateSceneCollection',
  'SetCurrentProfile',
  'CreateProfile',
  'RemoveProfile',
];
const REMOVAL_WAIT_MS = 2000;

export interface RawRequest extends Request {
  requestId?: string;
}

export interface RawResult {
  requestType: string;
  requestId?: string;
  ok: boolean;
  responseData?: JsonObject;
  error?: string;
}

export interface RawOptions {
  haltOnFailure: boolean;
  inOneFrame: boolean;
  signal?: AbortSignal;
}

/** The request that really goes out. */
export function onTheWire({ requestType, requestData }: Request): Request {
  return requestType === 'GetCurrentProgramScene'
    ? request('GetSceneList')
    : request(requestType, requestData);
}

/** Adds to `results` as it goes, so that the caller has them even if the connection is lost. */
export async function sendRaw(
  client: ObsClient,
  requests: readonly RawRequest[],
  options: RawOptions,
  results: RawResult[],
): Promise<void> {
  while (results.length < requests.length && !options.signal?.aborted) {
    const rest = requests.slice(results.length);
    const firstAlone = rest.findIndex(goesAlone);
    if (firstAlone === 0) {
      results.push(await sendAlone(client, rest[0] as RawRequest, options));
    } else {
      const together = firstAlone === -1 ? rest : rest.slice(0, firstAlone);
      const replies = await client.batch(together.map(onTheWire), options);
      if (replies.length === 0) throw new Failure('obs_refused', 'OBS ran none of the batch.');
      results.push(...replies.map((reply, index) => toResult(together[index] as RawRequest, reply)));
    }
    if (options.haltOnFailure && results.some(({ ok }) => !ok)) return;
  }
}

export async function sleepMsOf(client: ObsClient, { requestData }: Request): Promise<number> {
  const { sleepMillis, sleepFrames } = requestData ?? {};
  if (typeof sleepMillis === 'number' && sleepMillis >= 0) return sleepMillis;
  if (typeof sleepFrames !== 'number' || sleepFrames < 0) {
    throw new Failure('bad_arguments', 'Sleep needs sleepMillis or sleepFrames, of 0 or more.');
  }
  const { fpsNumerator, fpsDenominator } = await client.call('GetVideoSettings');
  return (sleepFrames * 1000 * fpsDenominator) / fpsNumerator;
}

function goesAlone({ requestType }: Request): boolean {
  return (
    ['Sleep', 'RemoveScene', 'RemoveInput', 'CreateSourceFilter', ...SWITCHES].includes(requestType) ||
    OUTPUT_REQUESTS.has(requestType)
  );
}

async function sendAlone(client: ObsClient, raw: RawRequest, { signal }: RawOptions): Promise<RawResult> {
  const { requestType, requestId } = raw;
  try {
    return {
      requestType,
      requestId,
      ok: true,
      responseData: await runGuarded(client, onTheWire(raw), signal),
    };
  } catch (error) {
    if (!(error instanceof Failure) || error.code === 'outcome_unknown') throw error;
    return { requestType, requestId, ok: false, error: error.message };
  }
}

async function runGuarded(
  client: ObsClient,
  one: Request,
  signal: AbortSignal | undefined,
): Promise<JsonObject | undefined> {
  const output = OUTPUT_REQUESTS.get(one.requestType);
  if (output) {
    const { before, operation } = await decide(client, output.output, output.command);
    return operation ? operation.run(client) : before;
  }
  if (one.requestType === 'Sleep') {
    await sleepOrAbort(await sleepMsOf(client, one), signal);
    return undefined;
  }
  if (one.requestType === 'RemoveScene') return removeScene(client, one);
  if (one.requestType === 'RemoveInput') return removeSource(client, one);
  if (SWITCHES.includes(one.requestType)) return dataOf(await client.sendSwitch(one));

  const data = dataOf(await client.send(one));
  if (!(await client.send(request('GetSourceFilter', one.requestData))).requestStatus.result) {
    throw new Failure(
      'not_applied',
      'OBS dropped the filter: a video filter does not fit a sound-only source, nor the reverse.',
    );
  }
  return data;
}

/** OBS would remove its last scene, and crash at its next start. */
async function removeScene(client: ObsClient, one: Request): Promise<undefined> {
  const { sceneName, sceneUuid } = one.requestData ?? {};
  const isTarget = (scene: WireScene): boolean =>
    scene.sceneName === sceneName || (!!sceneUuid && scene.sceneUuid === sceneUuid);
  const listScenes = async (): Promise<WireScene[]> =>
    (await client.call('GetSceneList')).scenes as WireScene[];

  const scenes = await listScenes();
  if (scenes.length <= 1) throw lastScene();
  await removeSource(client, one);
  // The list is updated late, and the next removal counts from it.
  await pollUntil(listScenes, (left) => !left.some(isTarget), REMOVAL_WAIT_MS);
  return undefined;
}

async function removeSource(client: ObsClient, one: Request): Promise<undefined> {
  const { inputName, inputUuid, sceneName, sceneUuid } = one.requestData ?? {};
  const ref = { name: inputName ?? sceneName, uuid: inputUuid ?? sceneUuid } as SourceRef;
  const collection = await readCollection(client, { items: true });
  const holders = [...collection.sources.values()]
    .filter((source) => isNamedBy(source, ref))
    .flatMap(({ name }) => scenesHolding(collection, name));
  dataOf((await sendRemoval(client, one, holders))[0]);
  return undefined;
}

function toResult(asked: RawRequest, reply: Reply): RawResult {
  const { requestType, requestId } = asked;
  if (!reply.requestStatus.result) return { requestType, requestId, ok: false, error: reasonOf(reply) };
  if (requestType !== 'GetCurrentProgramScene')
    return { requestType, requestId, ok: true, responseData: labelledData(asked, reply) };
  const { currentProgramSceneName, currentProgramSceneUuid } = reply.responseData ?? {};
  const responseData = {
    sceneName: currentProgramSceneName,
    sceneUuid: currentProgramSceneUuid,
    currentProgramSceneName,
    currentProgramSceneUuid,
  };
  return { requestType, requestId, ok: true, responseData };
}
