import { type Action, Failure, type JsonObject, pollUntil } from '@streamcrew/safety';
import { findSource } from './collection/lookup.ts';
import { readCollection } from './collection/read.ts';
import { dataOf, type ObsClient } from './connection/client.ts';
import { type Request, request } from './connection/protocol.ts';
import type { Planner } from './planner/planner.ts';
import { record } from './planner/record.ts';

const LANDING_WAIT_MS = 4000;
/** A sound this short can end between two readings. A stop takes about as long to reach the player. */
const BRIEF_MS = 300;
/** A seek lands on the key frame before its target. */
const KEY_FRAME_GAP_MS = 10_000;

export interface MediaCommand {
  input: string;
  action: 'play' | 'pause' | 'stop' | 'restart' | 'seek';
  positionMs?: number;
}

interface Playback {
  state: string;
  position_ms: number | null;
  duration_ms: number | null;
}

export function controlMedia(planner: Planner, command: MediaCommand): Action {
  const { client } = planner;
  const { input, action, positionMs } = command;
  if ((action === 'seek') !== (positionMs !== undefined)) {
    throw new Failure('bad_arguments', 'position_ms goes with seek, and seek needs it.');
  }
  const summary = `Media "${input}": ${action}`;
  return {
    async preview() {
      const { before, toSend } = await decide(client, command);
      return { requests: toSend ? [toSend] : [], before, cannot_undo: toSend && [summary] };
    },
    async perform(signal) {
      const { before, toSend } = await decide(client, command);
      if (!toSend) return { ok: true, changed: false, ...before };
      const send = async (): Promise<JsonObject> => {
        dataOf(await client.send(toSend));
        if (action === 'seek' && before.state === 'paused') {
          const notes = ['OBS accepted the seek. It shows the position only once the media plays on.'];
          return { ok: true, changed: true, ...before, position_ms: null, notes };
        }
        const hasLanded = landingTest(command, before);
        let landed = false;
        const after = await pollUntil(
          () => readPlayback(client, input),
          (now) => (landed = hasLanded(now)),
          LANDING_WAIT_MS,
        );
        if (landed) return { ok: true, changed: true, ...after };
        throw new Failure(
          'not_applied',
          `OBS accepted "${action}", but "${input}" did not follow. Check its file or address.`,
          after,
        );
      };
      return record(planner, { summary, irreversible: [summary] }, send, signal);
    },
  };
}

async function decide(
  client: ObsClient,
  { input: inputName, action, positionMs }: MediaCommand,
): Promise<{ before: Playback; toSend?: Request }> {
  findSource(await readCollection(client, {}), 'input', { name: inputName });
  const before = await readPlayback(client, inputName);
  const isRunning = before.state === 'playing' || before.state === 'paused';
  const trigger = (word: string): Request =>
    request('TriggerMediaInputAction', {
      inputName,
      mediaAction: `OBS_WEBSOCKET_MEDIA_INPUT_ACTION_${word}`,
    });

  if (action === 'stop') return { before, toSend: isRunning ? trigger('STOP') : undefined };
  if (action === 'pause' || action === 'seek') {
    if (!isRunning)
      throw new Failure('not_playing', `"${inputName}" is not playing (its state is ${before.state}).`);
    if (action === 'pause')
      return { before, toSend: before.state === 'playing' ? trigger('PAUSE') : undefined };
    if (before.duration_ms && (positionMs ?? 0) > before.duration_ms) {
      throw new Failure('bad_arguments', `"${inputName}" is only ${before.duration_ms} ms long.`);
    }
    return { before, toSend: request('SetMediaInputCursor', { inputName, mediaCursor: positionMs }) };
  }
  // OBS would report "playing" in both of these cases, and play nothing.
  if (!(await client.call('GetSourceActive', { sourceName: inputName })).videoShowing) {
    throw new Failure(
      'not_showing',
      `"${inputName}" plays only while it is visible in the program or the preview. Show it first.`,
    );
  }
  if (action === 'restart' || !isRunning) return { before, toSend: trigger('RESTART') };
  return { before, toSend: before.state === 'paused' ? trigger('PLAY') : undefined };
}

/** The state changes at once, whether or not anything plays. Only the position tells. */
function landingTest({ action, positionMs = 0 }: MediaCommand, before: Playback): (now: Playback) => boolean {
  const start = before.position_ms ?? 0;
  const sentAt = performance.now();
  let first: number | undefined;
  return ({ state, position_ms, duration_ms }) => {
    const position = position_ms ?? 0;
    first ??= position;
    if (action === 'pause') return state === 'paused';
    if (action === 'stop')
      return state === 'ended' || (state === 'stopped' && performance.now() - sentAt > BRIEF_MS);
    if (action === 'seek') {
      const offTarget = Math.abs(position - positionMs);
      const hasJumped =
        Math.abs(position - start) > 500 && offTarget < KEY_FRAME_GAP_MS && position < positionMs;
      return offTarget < 500 || hasJumped;
    }

    if (state === 'ended') return duration_ms !== null && duration_ms > 0 && duration_ms < BRIEF_MS;
    return state === 'playing' && position !== first && (action === 'play' || position < LANDING_WAIT_MS);
  };
}

async function readPlayback(client: ObsClient, inputName: string): Promise<Playback> {
  const { mediaState, mediaCursor, mediaDuration } = await client.call('GetMediaInputStatus', { inputName });
  return {
    state: mediaState.replace('OBS_MEDIA_STATE_', '').toLowerCase(),
    position_ms: mediaCursor,
    duration_ms: mediaDuration,
  };
}
