// The shell gets a new simulator with each call, so each job starts from the state of a new one.
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { type Job, type Jobs, step } from './job.ts';

export const CAMERA_SETTINGS = {
  OBSBOT_SIMULATOR_PRESETS: 'Wide,Desk',
  SDL_VIDEODRIVER: 'dummy',
  SDL_AUDIODRIVER: 'dummy',
};

const FRAME = { frameWidth: 640, frameHeight: 360 };
const recenter = step('obsbot_gimbal_recenter');
const zoomOut = step('obsbot_zoom_uvc', { magnification: 1 });
const NO_STATE = { shell: "a shell's simulator ends with its call" };
/** Motors take their time, and take the same time in every run. */
const physical = (job: Job): Job => ({ sideBySide: true, ...job });
const capturing = (job: Job): Job => ({ runs: 1, ...job });

export function cameraJobs(folder: string): Jobs {
  const recording = async (): Promise<object> => ({
    outputPath: join(folder, `${randomUUID()}.mkv`),
    audio: false,
  });
  const stopCapture: Job['after'] = (act, { sessionId }) => act('obsbot_capture_stop', { sessionId });
  return {
    obsbot_devices: {},
    obsbot_status: {},
    obsbot_gimbal_position: {},
    obsbot_preset_list: {},
    obsbot_capture_list: {},
    obsbot_debug_probe: { args: { mode: 'get' }, skips: { shell: 'the shell has no --debug' } },

    obsbot_settings: { args: { mirror: true }, after: step('obsbot_settings', { mirror: false }) },
    obsbot_ai_track_speed: {
      args: { speed: 'sport' },
      after: step('obsbot_ai_track_speed', { speed: 'standard' }),
    },
    obsbot_focus_auto: { before: step('obsbot_focus_manual') },
    obsbot_focus_manual: { args: { position: 30 }, after: step('obsbot_focus_auto') },
    obsbot_focus_face: { args: { enabled: false }, after: step('obsbot_focus_face', { enabled: true }) },
    obsbot_image_hdr: { args: { enabled: true }, after: step('obsbot_image_hdr', { enabled: false }) },
    obsbot_image_exposure_auto: { before: step('obsbot_image_exposure_manual') },
    obsbot_image_exposure_manual: { args: { level: 60 }, after: step('obsbot_image_exposure_auto') },
    obsbot_image_wb_auto: { before: step('obsbot_image_wb_manual') },
    obsbot_image_wb_manual: { args: { temperature: 4200 }, after: step('obsbot_image_wb_auto') },
    obsbot_image_adjust: {
      args: { control: 'contrast', level: 60 },
      after: step('obsbot_image_adjust', { control: 'contrast', level: 50 }),
    },

    obsbot_wake: physical({ before: step('obsbot_sleep'), skips: NO_STATE }),
    obsbot_sleep: physical({ after: step('obsbot_wake') }),
    obsbot_gimbal_move: physical({ args: { yaw: 5, pitch: 0 }, after: recenter }),
    obsbot_gimbal_move_speed: physical({ args: { yaw: 20, pitch: 0, autoStopMs: 200 }, after: recenter }),
    obsbot_gimbal_recenter: physical({
      before: step('obsbot_gimbal_move', { yaw: 5, pitch: 0 }),
      skips: NO_STATE,
    }),
    obsbot_aim_at_pixel: physical({ args: { ...FRAME, x: 360, y: 180 }, after: recenter }),
    obsbot_zoom_to_fit: physical({
      args: { ...FRAME, x: 120, y: 45, width: 480, height: 270 },
      after: (act) => zoomOut(act).then(() => recenter(act)),
    }),
    obsbot_zoom_uvc: physical({ args: { magnification: 1.2 }, after: zoomOut }),
    obsbot_zoom_vendor: physical({ args: { ratio: 1.2 }, after: zoomOut }),
    obsbot_image_fov: physical({ args: { fov: 'medium' }, after: step('obsbot_image_fov', { fov: 'wide' }) }),
    obsbot_preset_recall: physical({ args: { slot: 1 }, after: recenter }),
    obsbot_preset_save: physical({ args: { slot: 3 } }),
    obsbot_preset_update: physical({ args: { slot: 1 } }),
    obsbot_preset_rename: physical({ args: { slot: 1, name: 'Room' } }),
    obsbot_preset_delete: physical({ args: { slot: 2 } }),

    obsbot_capture_snapshot: capturing({}),
    obsbot_capture_record: capturing({ args: { durationSec: 0.3, wait: true }, before: recording }),
    obsbot_capture_preview: capturing({ after: stopCapture, skips: NO_STATE }),
    obsbot_capture_stop: capturing({
      before: async (act) => ({
        sessionId: (await act('obsbot_capture_record', await recording())).sessionId,
      }),
      skips: NO_STATE,
    }),
    obsbot_ai_track: physical({
      args: { enabled: true },
      after: step('obsbot_ai_track', { enabled: false }),
    }),
  };
}
