import type { ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startIngest } from '../../../test/support/ffmpeg.ts';
import { kill } from '../../../test/support/system.ts';
import { SCENE_PACK } from '../obs-collection.ts';
import { type Act, type Job, type Jobs, step } from './job.ts';

/** An input with sound, in the scene on air. */
export const PLAYER = 'Source 4';
const ITEM = { scene_name: 'Scene', source_name: 'Source 1' };
const STARTED = 'OBS_WEBSOCKET_OUTPUT_STARTED';
/** OBS cannot stop an output that has yet to get a frame. */
const FIRST_FRAMES_MS = 300;

const removing = (names: string[]): object[] => names.map((name) => ({ name, remove: true }));
const removeScenes = (...names: string[]): Job['after'] => step('obs_apply', { scenes: removing(names) });
const hide = step('obs_set_scene_item_enabled', { ...ITEM, enabled: false });
const studioMode = (enabled: boolean): ((act: Act) => Promise<void>) =>
  step('obs_set_studio_mode', { enabled });
const stopping =
  (tool: string) =>
  (act: Act): Promise<unknown> =>
    sleep(FIRST_FRAMES_MS).then(() => act(tool, { action: 'stop' }));

/** No `after` uses obs_undo, because the floor's writes are in no journal. */
export function obsJobs(folder: string): Jobs {
  const backup = { path: join(folder, 'backup.json'), overwrite: true };
  let ingest: ChildProcess | undefined;
  return {
    obs_overview: {},
    obs_screenshot: {},
    obs_status: {},
    obs_list_scenes: {},
    obs_list_inputs: {},
    obs_list_transitions: {},
    obs_get_scene_items: { args: { scene_name: 'Scene 2' } },
    obs_describe_request: { args: { request_type: 'SetSceneItemTransform' } },
    obs_query: { args: { request_type: 'GetStats' } },
    obs_preflight: { args: { listen_ms: 200 }, lastsMs: 200 },
    obs_audio_levels: { args: { listen_ms: 200 }, lastsMs: 200 },
    obs_wait_for_event: { args: { timeout_sec: 0 } },

    obs_apply: { args: SCENE_PACK, after: removeScenes(...SCENE_PACK.scenes.map(({ name }) => name)) },
    ...flipping('obs_set_current_scene', {}, 'scene_name', 'Scene 2', 'Scene'),
    ...flipping('obs_set_studio_mode', {}, 'enabled', true, false),
    ...flipping('obs_set_transition', {}, 'transition_name', 'Fade', 'Cut'),
    ...flipping('obs_set_scene_item_enabled', ITEM, 'enabled', false, true),
    ...flipping('obs_set_input_mute', { input_name: PLAYER }, 'muted', true, false),
    ...flipping('obs_set_input_volume', { input_name: PLAYER }, 'volume_db', -6, 0),
    ...flipping(
      'obs_set_source_filter_enabled',
      { source_name: 'Source 1', filter_name: 'Grade' },
      'enabled',
      false,
      true,
    ),
    obs_set_preview_scene: {
      args: { scene_name: 'Scene 2' },
      before: studioMode(true),
      after: studioMode(false),
    },
    obs_trigger_studio_transition: {
      before: step('obs_apply', { studio_mode: true, preview: 'Scene 2' }),
      after: (act) =>
        studioMode(false)(act).then(() => act('obs_set_current_scene', { scene_name: 'Scene' })),
      endsWith: ['CurrentProgramSceneChanged'],
    },
    obs_media: {
      args: { input_name: PLAYER, action: 'pause' },
      before: step('obs_media', { input_name: PLAYER, action: 'play' }),
    },
    obs_batch: {
      args: {
        requests: [{ requestType: 'SetInputMute', requestData: { inputName: PLAYER, inputMuted: true } }],
      },
      after: step('obs_set_input_mute', { input_name: PLAYER, muted: false }),
    },

    obs_history: {},
    obs_undo: { before: hide },
    obs_backup_scene_collection: { args: backup },
    obs_restore_backup: {
      args: { path: backup.path },
      before: (act) => act('obs_backup_scene_collection', backup).then(() => hide(act)),
    },
    obs_recipe_scene_pack: { after: removeScenes('Starting', 'Live', 'BRB', 'Ending') },
    obs_recipe_transitions: { after: step('obs_set_transition', { transition_name: 'Cut' }) },
    obs_recipe_mic_chain: {
      args: { input_name: PLAYER },
      after: step('obs_apply', {
        sources: [
          { name: PLAYER, filters: removing(['Noise Suppression', 'Noise Gate', 'Compressor', 'Limiter']) },
        ],
      }),
    },
    obs_recipe_celebration: { args: { hold_ms: 200 }, lastsMs: 200, after: removeScenes('Celebration') },

    ...flipping('obs_set_stream_service', {}, 'server', 'rtmp://127.0.0.1/one', 'rtmp://127.0.0.1/other'),
    obs_stream: {
      args: { action: 'start' },
      runs: 1,
      endsWith: ['StreamStateChanged', STARTED],
      async before(act) {
        const { server, process } = await startIngest(join(folder, 'ingest.mkv'));
        ingest = process;
        await act('obs_set_stream_service', { server });
      },
      after: (act) => stopping('obs_stream')(act).finally(() => kill(ingest)),
    },
    obs_record: {
      args: { action: 'start' },
      runs: 1,
      endsWith: ['RecordStateChanged', STARTED],
      after: stopping('obs_record'),
    },
    obs_replay_buffer: {
      args: { action: 'start' },
      runs: 1,
      endsWith: ['ReplayBufferStateChanged', STARTED],
      after: stopping('obs_replay_buffer'),
    },
    obs_add_overlay: {
      args: { overlay: 'chat' },
      dryRun: {
        because: "Debian's OBS has no browser source, so even that is refused",
        refusal: 'has no browser source',
      },
    },
    obs_virtualcam: {
      args: { action: 'start' },
      dryRun: {
        because: 'without the kernel module v4l2loopback, even that is refused',
        refusal: 'output_unavailable',
      },
    },
  };
}

/** Sets one value, and afterwards sets it back. */
function flipping(tool: string, target: object, key: string, to: unknown, back: unknown): Jobs {
  return { [tool]: { args: { ...target, [key]: to }, after: step(tool, { ...target, [key]: back }) } };
}
