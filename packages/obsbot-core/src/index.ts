export { type Action, type Environment, Failure, loadEnvironment } from '@streamcrew/safety';
export type { Camera } from './camera.ts';
export { type CameraOptions, type Cameras, openCameras, type Outcome, type Target } from './cameras.ts';
export type { Borrow, Borrowed } from './capture/borrowing.ts';
export { sizeOfJpeg } from './capture/jpeg.ts';
export { CaptureSessions } from './capture/sessions.ts';
export { type Snapshot, type SnapshotOptions, takeSnapshot } from './capture/snapshot.ts';
export { type StillOptions, VIDEO_SOURCES, type VideoSource } from './capture/video.ts';
export { aimAtPixel, zoomToFit } from './changes/aim.ts';
export type { Change, Context } from './changes/change.ts';
export { exposureAuto, exposureManual } from './changes/exposure.ts';
export { move, recenter } from './changes/gimbal.ts';
export {
  adjust,
  ADJUSTMENTS,
  focusAuto,
  focusManual,
  focusOnFace,
  setHdr,
  whiteBalanceAuto,
  whiteBalanceManual,
} from './changes/image.ts';
export { sleep, wake } from './changes/power.ts';
export { type Preferences, setPreferences } from './changes/preferences.ts';
export {
  deletePreset,
  listPresets,
  recallPreset,
  renamePreset,
  savePreset,
  type Slot,
  updatePreset,
} from './changes/presets.ts';
export { type Opcode, OPCODES, probeQuery, probeRead, probeWrite, readRawStatus } from './changes/probe.ts';
export { readWayBack, type WayBack } from './changes/way-back.ts';
export { setTracking, setTrackingSpeed, TRACKING_MODES, type TrackingMode } from './changes/tracking.ts';
export { MAX_TURN_MS, turn } from './changes/velocity.ts';
export { setFieldOfView, zoom, zoomAtSpeed } from './changes/zoom.ts';
export { type Box, type Point, type Pose, type Size, zoomPercentFor } from './optics.ts';
export { PRESET_SLOTS } from './protocol/presets.ts';
export { FIELDS_OF_VIEW, type Status } from './protocol/status.ts';
export { type CameraStatus, readIdentity, readPosition, readStatus } from './readings.ts';
export type { Device } from './transport/transport.ts';
