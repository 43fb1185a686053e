import type { Toolset } from '@streamcrew/mcp-kit';
import { closeRig, openRig, type Rig, type RigOptions } from './rig.ts';
import { aimTools } from './tools/aim.ts';
import { captureTools } from './tools/capture.ts';
import { debugTools } from './tools/debug.ts';
import { deviceTools } from './tools/device.ts';
import { gimbalTools } from './tools/gimbal.ts';
import { imageTools } from './tools/image.ts';
import { presetTools } from './tools/presets.ts';
import { trackingTools } from './tools/tracking.ts';
import { zoomTools } from './tools/zoom.ts';

export type { Rig } from './rig.ts';

export function cameraToolset(options: RigOptions = {}): Toolset<Rig> {
  return {
    name: options.debug ? 'obsbot-mcp-debug' : 'obsbot-mcp',
    instructions:
      "Works an OBSBOT camera, which may be on air. Writes act at once and are read back; dry_run: true shows the bytes instead. Angles are degrees: yaw + is the camera's left, pitch + is down. To frame something, take a snapshot, then aim or zoom_to_fit with snapshot: true. With several cameras, pass a serial from obsbot_devices as camera.",
    tools: [
      ...deviceTools,
      ...gimbalTools,
      ...aimTools,
      ...zoomTools,
      ...trackingTools,
      ...imageTools,
      ...presetTools,
      ...captureTools,
      ...(options.debug ? debugTools : []),
    ],
    open: (environment) => openRig(environment, options),
    close: closeRig,
  };
}
