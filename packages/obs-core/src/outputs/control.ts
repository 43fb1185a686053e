import { type Action, Failure, type JsonObject, pollUntil, sleepOrAbort } from '@streamcrew/safety';
import { assertOffered, type ObsClient } from '../connection/client.ts';
import { type Request, request } from '../connection/protocol.ts';
import { type Planner, previewOrUnchecked } from '../planner/planner.ts';
import { isUnderWay, record } from '../planner/record.ts';
import {
  type Output,
  OUTPUTS,
  type OutputStatus,
  saveReplay,
  setPaused,
  splitRecording,
  start,
  statusOf,
  stop,
} from './outputs.ts';

const LONGEST_START_MS = 20_000;

export type OutputCommand =
  | { action: 'start' | 'stop' | 'toggle' | 'pause' | 'resume' | 'save' | 'split' }
  | { action: 'chapter'; name?: string }
  | { action: 'clip'; seconds: number };

interface Operation {
  summary: string;
  requests: Request[];
  run(client: ObsClient, signal?: AbortSignal): Promise<JsonObject>;
}

export function controlOutput(planner: Planner, output: Output, command: OutputCommand): Action {
  const { client } = planner;
  const unchecked =
    command.action === 'toggle'
      ? [request(`Toggle${OUTPUTS[output].requestName}`)]
      : operationFor(output, command).requests;
  return {
    preview: () =>
      previewOrUnchecked(client, unchecked, async () => {
        const { before, operation } = await decide(client, output, command);
        if (!operation) return { requests: [], before, notes: ['It is in that state already.'] };
        return { requests: operation.requests, before, cannot_undo: lossOf(operation) };
      }),
    async perform(signal) {
      await untilStartIsOver(planner, output);
      const { before, operation } = await decide(client, output, command);
      if (!operation) return { ok: true, changed: false, ...before };
      return {
        ok: true,
        changed: true,
        ...(await record(
          planner,
          { summary: operation.summary, irreversible: lossOf(operation) },
          () => operation.run(client, signal),
          signal,
        )),
      };
    },
  };
}

/** An output that is still connecting reads as inactive, so a stop would be "done" and the stream go live after it. */
async function untilStartIsOver(planner: Planner, output: Output): Promise<void> {
  const { client } = planner;
  const { label, stateEvent } = OUTPUTS[output];
  const { summary } = operationFor(output, { action: 'start' });
  const isStarting = async (): Promise<boolean> =>
    !(await statusOf(client, output)).outputActive &&
    (client.outputStates.get(stateEvent) === 'OBS_WEBSOCKET_OUTPUT_STARTING' ||
      (await isUnderWay(planner, summary, LONGEST_START_MS)));
  if (!(await pollUntil(isStarting, (starting) => !starting, LONGEST_START_MS))) return;
  throw new Failure(
    'output_starting',
    `The ${label} is still starting, and OBS takes no request for it until then. Try again, or stop it in OBS.`,
  );
}

/** Checks the command against the output's state. There is no operation if nothing is left to do. */
export async function decide(
  client: ObsClient,
  output: Output,
  given: OutputCommand,
): Promise<{ before: JsonObject; operation?: Operation }> {
  const facts = OUTPUTS[output];
  const status = await statusOf(client, output);
  const before = {
    active: status.outputActive,
    paused: status.outputPaused || undefined,
    reconnecting: status.outputReconnecting || undefined,
  };
  const command: OutputCommand =
    given.action === 'toggle' ? { action: status.outputActive ? 'stop' : 'start' } : given;
  if (isAlreadySo(command, status)) return { before };

  const operation = operationFor(output, command);
  for (const { requestType } of operation.requests) assertOffered(await client.info(), requestType);
  if (command.action === 'clip' && status.outputActive) {
    throw new Failure(
      'output_running',
      'A recording is running, and a clip would end it. Save a replay instead, or stop it first.',
    );
  }
  if (command.action === 'start' || command.action === 'clip') await facts.assertReady?.(client);
  else if (!status.outputActive)
    throw new Failure('output_not_running', `The ${facts.label} is not running. Start it first.`);
  return { before, operation };
}

function isAlreadySo({ action }: OutputCommand, { outputActive, outputPaused }: OutputStatus): boolean {
  if (action === 'start' || action === 'stop') return outputActive === (action === 'start');
  return outputActive && (action === 'pause' || action === 'resume') && outputPaused === (action === 'pause');
}

function operationFor(output: Output, command: OutputCommand): Operation {
  const { label, requestName } = OUTPUTS[output];
  const simple = (summary: string, requestType: string, run: Operation['run']): Operation => ({
    summary,
    requests: [request(requestType)],
    run,
  });
  switch (command.action) {
    case 'start':
      return simple(`Start the ${label}`, `Start${requestName}`, (client) => start(client, output));
    case 'pause':
      return simple('Pause the recording', 'PauseRecord', (client) => setPaused(client, true));
    case 'resume':
      return simple('Resume the recording', 'ResumeRecord', (client) => setPaused(client, false));
    case 'save':
      return simple('Save a replay', 'SaveReplayBuffer', saveReplay);
    case 'split':
      return simple('Split the recording', 'SplitRecordFile', splitRecording);
    case 'chapter':
      return {
        summary: 'Mark a chapter',
        requests: [request('CreateRecordChapter', { chapterName: command.name })],
        async run(client) {
          await client.call('CreateRecordChapter', { chapterName: command.name });
          return {
            active: true,
            notes: ['OBS accepted the chapter. It offers no way to read chapters back.'],
          };
        },
      };
    case 'clip':
      return {
        summary: `Record a clip of ${command.seconds} s`,
        requests: [request('StartRecord'), request('StopRecord')],
        async run(client, signal) {
          const { path } = await start(client, 'record');
          await sleepOrAbort(command.seconds * 1000, signal);
          if ((await statusOf(client, 'record')).outputActive) return stop(client, 'record');
          return { active: false, path, notes: ['The recording was stopped early, in OBS.'] };
        },
      };
    default:
      return simple(`Stop the ${label}`, `Stop${requestName}`, (client) => stop(client, output));
  }
}

function lossOf({ summary, requests }: Operation): string[] {
  const consequence = { StartStream: ': viewers will see it', StopStream: ': it ends the broadcast' }[
    requests[0]?.requestType ?? ''
  ];
  return [summary + (consequence ?? '')];
}
