// OBS answers an output request when it has heard it, not when it has done it. These wait for the doing.
import { Failure, type JsonObject, pollUntil } from '@streamcrew/safety';
import { dataOf, type ObsClient } from '../connection/client.ts';
import { type WaitFor, watchingEvents } from '../connection/event-watch.ts';
import { type ObsEvent, request, Status } from '../connection/protocol.ts';
import { assertCanRecord, assertHasDestination } from './readiness.ts';

export type Output = 'stream' | 'record' | 'replay_buffer' | 'virtualcam';

interface OutputFacts {
  label: string;
  /** As in `StartStream` and `GetStreamStatus`. */
  requestName: string;
  stateEvent: string;
  /** OBS gives no reason for a failed start. */
  likelyCauses: string;
  assertReady?(client: ObsClient): Promise<void>;
  /** What it means when even the status cannot be read. */
  unavailable?: string;
}

const RECORDING_CAUSES =
  'Check the recording folder, free disk space and the encoder under Settings > Output.';

export const OUTPUTS: Record<Output, OutputFacts> = {
  stream: {
    label: 'stream',
    requestName: 'Stream',
    stateEvent: 'StreamStateChanged',
    likelyCauses:
      'Check the server address, the stream key and the network. A linked YouTube account needs a broadcast set up first.',
    assertReady: assertHasDestination,
  },
  record: {
    label: 'recording',
    requestName: 'Record',
    stateEvent: 'RecordStateChanged',
    likelyCauses: RECORDING_CAUSES,
    assertReady: assertCanRecord,
  },
  replay_buffer: {
    label: 'replay buffer',
    requestName: 'ReplayBuffer',
    stateEvent: 'ReplayBufferStateChanged',
    likelyCauses: RECORDING_CAUSES,
    assertReady: assertCanRecord,
    unavailable: 'The replay buffer is switched off. Enable it under Settings > Output.',
  },
  virtualcam: {
    label: 'virtual camera',
    requestName: 'VirtualCam',
    stateEvent: 'VirtualcamStateChanged',
    likelyCauses: 'Another program may hold it, or its driver may need approval.',
    unavailable:
      'OBS has no virtual camera, because its driver is missing. On Linux install v4l2loopback; on macOS allow the ' +
      "OBS camera extension in System Settings; on Windows run OBS's installer again. Then restart OBS.",
  },
};

const FIRST_SIGN_WAIT_MS = 5000;
const OUTCOME_WAIT_MS = 25_000;

export interface OutputStatus {
  outputActive: boolean;
  outputPaused?: boolean;
  outputReconnecting?: boolean;
}

export async function statusOf(client: ObsClient, output: Output): Promise<OutputStatus> {
  const { requestName, unavailable } = OUTPUTS[output];
  const reply = await client.send(request(`Get${requestName}Status`));
  if (unavailable && reply.requestStatus.code === Status.invalidState)
    throw new Failure('output_unavailable', unavailable);
  return dataOf<OutputStatus>(reply);
}

export function start(client: ObsClient, output: Output): Promise<JsonObject> {
  const { label, requestName, stateEvent, likelyCauses } = OUTPUTS[output];
  return sending(client, `Start${requestName}`, async (waitFor) => {
    // Some failures raise no event at all. One that has begun, such as a slow connection, gets longer.
    const hasBegun = await waitFor(({ eventType }) => eventType === stateEvent, FIRST_SIGN_WAIT_MS);
    const outcome = hasBegun && (await waitFor(isState(output, 'STARTED', 'STOPPED'), OUTCOME_WAIT_MS));
    if (await showsActive(client, output, true, outcome && isState(output, 'STARTED')(outcome))) {
      return { active: true, path: outcome?.eventData?.outputPath ?? undefined };
    }
    if (hasBegun && !outcome) {
      throw new Failure(
        'outcome_unknown',
        `The ${label} is still starting after ${OUTCOME_WAIT_MS / 1000} s. Check obs_overview.`,
      );
    }
    throw new Failure(
      'output_failed',
      `The ${label} did not start. ${likelyCauses} Look at OBS: a dialog may give the reason, or wait for an answer.`,
    );
  });
}

/** A recording's file is complete only at STOPPED. */
export function stop(client: ObsClient, output: Output): Promise<JsonObject> {
  const { label, requestName } = OUTPUTS[output];
  return sending(client, `Stop${requestName}`, async (waitFor, answer) => {
    const stopped = await waitFor(isState(output, 'STOPPED'), OUTCOME_WAIT_MS);
    if (!stopped || !(await showsActive(client, output, false, true))) {
      const reason = 'OBS may be sending out a stream delay, or finishing the file.';
      throw new Failure('outcome_unknown', `The ${label} is still stopping. ${reason} Check obs_overview.`);
    }
    return { active: false, path: stopped.eventData?.outputPath ?? answer.outputPath };
  });
}

export function setPaused(client: ObsClient, paused: boolean): Promise<JsonObject> {
  return sending(client, paused ? 'PauseRecord' : 'ResumeRecord', async () => {
    const isDone = (status: OutputStatus): boolean => status.outputPaused === paused;
    if (isDone(await pollUntil(() => statusOf(client, 'record'), isDone, 2000)))
      return { active: true, paused };
    const reason = "OBS cannot pause a recording that shares the stream's encoder (Settings > Output).";
    throw new Failure('output_failed', `The recording did not ${paused ? 'pause' : 'resume'}. ${reason}`);
  });
}

export function saveReplay(client: ObsClient): Promise<JsonObject> {
  return sending(client, 'SaveReplayBuffer', async (waitFor) => {
    const saved = await waitFor(({ eventType }) => eventType === 'ReplayBufferSaved', OUTCOME_WAIT_MS);
    if (saved) return { path: saved.eventData?.savedReplayPath };
    throw new Failure('outcome_unknown', `OBS has not reported a saved replay. ${RECORDING_CAUSES}`);
  });
}

export function splitRecording(client: ObsClient): Promise<JsonObject> {
  return sending(client, 'SplitRecordFile', async (waitFor) => {
    const split = await waitFor(({ eventType }) => eventType === 'RecordFileChanged', OUTCOME_WAIT_MS);
    if (split) return { active: true, path: split.eventData?.newOutputPath };
    throw new Failure(
      'outcome_unknown',
      'OBS has not reported a new file. Check file splitting under Settings > Output.',
    );
  });
}

function sending<T>(
  client: ObsClient,
  requestType: string,
  confirm: (waitFor: WaitFor, answer: JsonObject) => Promise<T>,
): Promise<T> {
  return watchingEvents(client, async (waitFor) =>
    confirm(waitFor, dataOf(await client.send(request(requestType)))),
  );
}

/** The status can trail its event, so after one it gets a moment. */
async function showsActive(
  client: ObsClient,
  output: Output,
  active: boolean,
  wasAnnounced: boolean | undefined,
): Promise<boolean> {
  const isDone = (status: OutputStatus): boolean => status.outputActive === active;
  return isDone(await pollUntil(() => statusOf(client, output), isDone, wasAnnounced ? 2000 : 0));
}

function isState(output: Output, ...states: string[]): (event: ObsEvent) => boolean {
  return ({ eventType, eventData }) =>
    eventType === OUTPUTS[output].stateEvent &&
    states.some((state) => eventData?.outputState === `OBS_WEBSOCKET_OUTPUT_${state}`);
}
