import { Failure, type JsonObject, unknownName } from '@streamcrew/safety';
import type { ObsClient } from '../connection/client.ts';
import { isRead, request } from '../connection/protocol.ts';
import { assertKnownRequest } from './check.ts';
import protocol from './protocol.generated.json' with { type: 'json' };
import { type RawResult, sendRaw } from './send.ts';

type Fields = Record<string, string>;

const ITEM: Fields = { sceneName: 'string', sceneItemId: 'number' };
const REQUESTS = new Map(
  Object.entries<{ takes: Fields; gives: Fields }>({
    ...protocol.requests,
    // OBS offers these four, though the protocol's description leaves them out.
    GetSourcePrivateSettings: { takes: { sourceName: 'string' }, gives: { sourceSettings: 'object' } },
    SetSourcePrivateSettings: { takes: { sourceName: 'string', sourceSettings: 'object' }, gives: {} },
    GetSceneItemPrivateSettings: { takes: ITEM, gives: { sceneItemSettings: 'object' } },
    SetSceneItemPrivateSettings: { takes: { ...ITEM, sceneItemSettings: 'object' }, gives: {} },
  }),
);

export async function query(
  client: ObsClient,
  requestType: string,
  requestData?: JsonObject,
): Promise<JsonObject> {
  const read = request(requestType, requestData);
  assertKnownRequest(await client.info(), requestType);
  if (!isRead(read)) throw new Failure('not_allowed', `${requestType} is a write. Send it with obs_batch.`);
  if (requestType === 'GetSourceScreenshot')
    throw new Failure('not_allowed', 'A picture does not fit in text. Use obs_screenshot.');

  const results: RawResult[] = [];
  await sendRaw(client, [read], { haltOnFailure: true, inOneFrame: false }, results);
  const [result] = results;
  if (!result?.ok) throw new Failure('obs_refused', `OBS refused ${requestType}: ${result?.error}.`);
  return result.responseData ?? {};
}

/** The fields of a request, or with no name all requests. It works with OBS closed. */
export async function describeRequest(client: ObsClient, requestType: string | undefined): Promise<object> {
  const offered = (await client.info({ once: true }).catch(() => undefined))?.availableRequests;
  const names = [...(offered ?? REQUESTS.keys())].sort();
  if (requestType === undefined) return { requests: names };

  const fields = REQUESTS.get(requestType);
  if (!fields && offered?.has(requestType))
    return { available: true, notes: ['It is newer than our list of fields.'] };
  if (!fields) throw unknownName('request', requestType, names);
  // As lists, because the type of a field such as `parameterValue` must not be taken for its value.
  const toList = (list: Fields): string[] => Object.entries(list).map(([name, type]) => `${name}: ${type}`);
  return { takes: toList(fields.takes), gives: toList(fields.gives), available: offered?.has(requestType) };
}
