import { closestName, Failure } from '@streamcrew/safety';

import { assertOffered, type ObsClient, type ObsInfo } from '../connection/client.ts';
import type { Request } from '../connection/protocol.ts';
import { assertNotRedacted } from '../secrets.ts';
import { sleepMsOf } from './send.ts';

/** Other writers wait while a batch runs. */
const MAX_TOTAL_SLEEP_MS = 15_000;

/** The refusals that need no OBS. */
export function checkRequests(requests: readonly Request[]): void {
  if (requests.some(({ requestType }) => requestType === 'SetStreamServiceSettings')) {
    throw new Failure(
      'not_allowed',
      'SetStreamServiceSettings would take the key as an argument, or hand the old key to a new server. Use obs_set_stream_service.',
    );
  }
  assertNotRedacted(requests);
}

export async function checkAgainstObs(client: ObsClient, requests: readonly Request[]): Promise<void> {
  const info = await client.info();
  let sleepMs = 0;
  for (const one of requests) {
    assertKnownRequest(info, one.requestType);
    if (one.requestType === 'Sleep') sleepMs += await sleepMsOf(client, one);
  }
  if (sleepMs > MAX_TOTAL_SLEEP_MS) {
    throw new Failure(
      'too_large',
      `A batch may sleep ${MAX_TOTAL_SLEEP_MS} ms in all. Split it into several calls.`,
    );
  }
}

export function assertKnownRequest(info: ObsInfo, requestType: string): void {
  const slipFor = info.availableRequests.has(requestType)
    ? undefined
    : closestName(requestType, [...info.availableRequests]);
  if (slipFor === undefined) return assertOffered(info, requestType);
  throw new Failure(
    'not_offered',
    `OBS ${info.obsVersion} has no ${requestType} request. Did you mean ${slipFor}?`,
  );
}
