import type { OBSResponseTypes } from 'obs-websocket-js';
import { dataOf, type ObsClient } from '../connection/client.ts';
import { type Reply, request } from '../connection/protocol.ts';

export async function readStatus(client: ObsClient): Promise<object> {
  const { obsVersion, websocketVersion, platform } = await client.info();
  const [scenes, studio, stats, outputs] = await Promise.all([
    client.call('GetSceneList'),
    client.call('GetStudioModeEnabled'),
    client.call('GetStats'),
    readOutputs(client),
  ]);
  return {
    obs_version: obsVersion,
    websocket_version: websocketVersion,
    platform,
    program: scenes.currentProgramSceneName,
    preview: scenes.currentPreviewSceneName,
    studio_mode: studio.studioModeEnabled,
    ...outputs,
    fps: Math.round(stats.activeFps),
    cpu_percent: Math.round(stats.cpuUsage),
    disk_free_mb: Math.round(stats.availableDiskSpace),
  };
}

export async function readOutputs(client: ObsClient): Promise<object> {
  const [streamReply, recordReply, replayBuffer, virtualCamera] = await client.batch(
    ['Stream', 'Record', 'ReplayBuffer', 'VirtualCam'].map((name) => request(`Get${name}Status`)),
  );
  const stream = dataOf<OBSResponseTypes['GetStreamStatus']>(streamReply);
  const record = dataOf<OBSResponseTypes['GetRecordStatus']>(recordReply);
  // An idle output keeps the counters of its last run, so those are shown only while it runs.
  return {
    stream: stream.outputActive
      ? {
          active: true,
          reconnecting: stream.outputReconnecting,
          seconds: Math.round(stream.outputDuration / 1000),
          dropped_frames: stream.outputSkippedFrames,
        }
      : { active: false },
    record: record.outputActive
      ? { active: true, paused: record.outputPaused, seconds: Math.round(record.outputDuration / 1000) }
      : { active: false },
    replay_buffer: optionalOutput(replayBuffer),
    virtualcam: optionalOutput(virtualCamera),
  };
}

function optionalOutput(reply: Reply | undefined): object {
  return reply?.requestStatus.result
    ? { active: reply.responseData?.outputActive }
    : { active: false, available: false };
}
