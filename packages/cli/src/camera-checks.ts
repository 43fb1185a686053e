export type Check = [check: string, tool: string, args?: object];

const FRAME = { frameWidth: 640, frameHeight: 360 };

/** Each switch is thrown both ways, so that one of the two is a real change. */
export const FEATURE_CHECKS: Check[] = [
  ['Status', 'obsbot_status'],
  ['Sleep', 'obsbot_sleep'],
  ['Wake', 'obsbot_wake'],
  ['Tracking on', 'obsbot_ai_track', { enabled: true, mode: 'upper-body' }],
  ['Tracking off', 'obsbot_ai_track', { enabled: false }],
  ['Tracking speed: sport', 'obsbot_ai_track_speed', { speed: 'sport' }],
  ['Tracking speed: standard', 'obsbot_ai_track_speed', { speed: 'standard' }],
  ['Recenter', 'obsbot_gimbal_recenter'],
  ['Move', 'obsbot_gimbal_move', { yaw: 15, pitch: -5 }],
  ['Turn at a speed', 'obsbot_gimbal_move_speed', { yaw: -20, pitch: 5, autoStopMs: 500 }],
  ['Zoom', 'obsbot_zoom_uvc', { magnification: 1.3 }],
  ['Zoom by the vendor command', 'obsbot_zoom_vendor', { ratio: 1.6 }],
  ['Field of view', 'obsbot_image_fov', { fov: 'medium' }],
  ['Snapshot', 'obsbot_capture_snapshot'],
  ['Aim', 'obsbot_aim_at_pixel', { x: 400, y: 200, ...FRAME }],
  ['Snapshot after a move', 'obsbot_capture_snapshot'],
  ['Frame a box', 'obsbot_zoom_to_fit', { x: 100, y: 50, width: 420, height: 240, ...FRAME }],
  ['Manual focus', 'obsbot_focus_manual', { position: 30 }],
  ['Autofocus', 'obsbot_focus_auto'],
  ['Face focus off', 'obsbot_focus_face', { enabled: false }],
  ['Face focus on', 'obsbot_focus_face', { enabled: true }],
  ['HDR on', 'obsbot_image_hdr', { enabled: true }],
  ['Manual exposure', 'obsbot_image_exposure_manual', { shutterMs: 10 }],
  ['Automatic exposure', 'obsbot_image_exposure_auto', { priority: 'global' }],
  ['Manual white balance', 'obsbot_image_wb_manual', { temperature: 4000 }],
  ['Automatic white balance', 'obsbot_image_wb_auto'],
  ['Brightness', 'obsbot_image_adjust', { control: 'brightness', level: 60 }],
  ['Backlight compensation', 'obsbot_image_adjust', { control: 'backlight-compensation', level: 60 }],
  ['Gestures off', 'obsbot_settings', { gestureLock: false, gestureZoom: false, gestureTwoHandZoom: false }],
  ['Gestures on', 'obsbot_settings', { gestureLock: true, gestureZoom: true, gestureTwoHandZoom: true }],
  ['Status light', 'obsbot_settings', { light: 1 }],
  ['Mirror on', 'obsbot_settings', { mirror: true }],
  ['Mirror off', 'obsbot_settings', { mirror: false }],
  ['Auto-sleep', 'obsbot_settings', { autoSleepSeconds: 900 }],
  ['HDR off', 'obsbot_image_hdr', { enabled: false }],
  ['List presets', 'obsbot_preset_list'],
];

/** For the slot that holds the test's own preset: the owner's are never touched. */
export function presetChecks(slot: number): Check[] {
  return [
    ['Rename it', 'obsbot_preset_rename', { slot, name: 'Self-test' }],
    ['Move away', 'obsbot_gimbal_move', { yaw: 10, pitch: 5 }],
    ['Recall it', 'obsbot_preset_recall', { slot }],
    ['Overwrite it', 'obsbot_preset_update', { slot }],
  ];
}
