// The same jobs through a server with one tool for each request, under the tool names of royshil/obs-mcp.
import type { OBSWebSocket } from 'obs-websocket-js';
import type { Probe } from './stdio-probe.ts';

export type ToolCall = [name: string, args: object];

/** The names come from OBS directly, so the peer is not charged for parsing its own results. */
export async function callsToReadAll(direct: OBSWebSocket): Promise<ToolCall[]> {
  const scenes = (await direct.call('GetSceneList')).scenes.map(({ sceneName }) => sceneName);
  const { inputs } = await direct.call('GetInputList');
  return [
    ['obs-get-scene-list', {}],
    ['obs-get-input-list', {}],
    ...scenes.map((sceneName): ToolCall => ['obs-get-scene-items', { sceneName }]),
    ...inputs.flatMap(({ inputName, inputKind }): ToolCall[] => [
      ['obs-get-input-settings', { inputName }],
      ['obs-get-source-filter-list', { sourceName: inputName }],
      ...(inputKind === 'ffmpeg_source' ? ['obs-get-input-mute', 'obs-get-input-volume'] : []).map(
        (name): ToolCall => [name, { inputName }],
      ),
    ]),
  ];
}

/** Returns the bytes of all results. */
export async function runCalls(probe: Probe, calls: readonly ToolCall[]): Promise<number> {
  let bytes = 0;
  for (const [name, args] of calls) bytes += Buffer.byteLength(await probe.call(name, args));
  return bytes;
}
