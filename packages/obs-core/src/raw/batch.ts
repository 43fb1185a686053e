import { type Action, errorCode, Failure, messageOf } from '@streamcrew/safety';
import { readCollection } from '../collection/read.ts';
import { isRead, type Request } from '../connection/protocol.ts';
import type { Change } from '../planner/change.ts';
import { describeChange } from '../planner/describe.ts';
import { lossesOf } from '../planner/plan.ts';
import { type Planner, previewOrUnchecked } from '../planner/planner.ts';
import { checkAgainstObs, checkRequests } from './check.ts';
import { foreseeFailures, foreseeLosses } from './foresee.ts';
import { journalled, unmodelled } from './journalled.ts';
import { onTheWire, type RawRequest, type RawResult, sendRaw } from './send.ts';

export interface BatchRequest {
  requests: RawRequest[];
  haltOnFailure: boolean;
  executionType: 'serial_realtime' | 'serial_frame' | 'parallel';
}

export function runBatch(planner: Planner, batch: BatchRequest): Action {
  const { client } = planner;
  const { requests } = batch;
  checkRequests(requests);
  const writes = requests.filter(isWrite);
  const notes = [
    batch.executionType === 'parallel' && 'Run serially: parallel batches can hang OBS.',
    requests.some(({ requestType }) => requestType === 'Sleep') &&
      'Sleep is timed here and not sent, because it can stall OBS.',
  ].filter((note) => note !== false);
  const shown = requests.map((one) => ({ ...onTheWire(one), requestId: one.requestId }));

  return {
    preview: () =>
      previewOrUnchecked(client, shown, async () => {
        await checkAgainstObs(client, requests);
        const collection = await readCollection(client, { items: true });
        return {
          requests: shown,
          cannot_undo: unlessEmpty([...unmodelled(writes), ...foreseeLosses(collection, writes)]),
          notes: unlessEmpty([...notes, ...foreseeFailures(collection, requests)]),
        };
      }),
    async perform(signal) {
      await checkAgainstObs(client, requests);
      const results: RawResult[] = [];
      const send = (): Promise<Change[]> => sendInParts(planner, batch, results, signal);
      const changes = await (writes.length === 0 ? send() : planner.exclusively(send, signal)).catch(
        (error: unknown) => {
          throw new Failure(errorCode(error) ?? 'internal', messageOf(error), { results });
        },
      );
      const outcome = {
        results,
        changes: unlessEmpty(changes.flatMap(describeChange)),
        cannot_undo: unlessEmpty([...unmodelled(writes), ...changes.flatMap(lossesOf)]),
        notes: unlessEmpty(notes),
      };
      const succeeded = results.filter(({ ok }) => ok).length;
      if (succeeded === requests.length) return { ok: true, ...outcome };
      throw new Failure(
        'batch_failed',
        `${succeeded} of ${requests.length} requests succeeded${succeeded > 0 ? ', and those stay in effect' : ''}.`,
        outcome,
      );
    },
  };
}

/** Each collection has its own journal, so a switch of collection is a part of its own, between two others. */
async function sendInParts(
  planner: Planner,
  batch: BatchRequest,
  results: RawResult[],
  signal?: AbortSignal,
): Promise<Change[]> {
  const { requests, haltOnFailure } = batch;
  const options = { haltOnFailure, inOneFrame: batch.executionType === 'serial_frame', signal };
  const isSwitch = (one: Request | undefined): boolean =>
    one?.requestType.endsWith('SceneCollection') ?? true;
  const partEnds = requests.flatMap((one, index) =>
    isSwitch(one) || isSwitch(requests[index + 1]) ? [index + 1] : [],
  );

  const changes: Change[] = [];
  for (const end of partEnds) {
    const start = results.length;
    const writes = requests.slice(start, end).filter(isWrite);
    const send = (): Promise<RawResult[]> =>
      sendRaw(planner.client, requests.slice(0, end), options, results).then(() => results.slice(start));
    const change =
      writes.length > 0 ? await journalled(planner, writes, send) : await send().then(() => undefined);
    if (change) changes.push(change);
    if (signal?.aborted || (haltOnFailure && results.some(({ ok }) => !ok))) break;
  }
  return changes;
}

function isWrite(one: Request): boolean {
  return !isRead(one) && one.requestType !== 'Sleep';
}

function unlessEmpty<T>(list: T[]): T[] | undefined {
  return list.length > 0 ? list : undefined;
}
