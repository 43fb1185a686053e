import { existsSync, realpathSync } from 'node:fs';
import type { Source } from '@streamcrew/obs-core';

/** How each kind of OBS capture source names its device, turned into the OS's own name for it. */
const DEVICE_OF: Record<string, [setting: string, toOsName: (value: string) => string]> = {
  // Often a link under /dev/v4l.
  v4l2_input: ['device_id', (path) => (existsSync(path) ? realpathSync(path) : path)],
  // "Name:path", with each # and : inside them escaped.
  dshow_input: [
    'video_device_id',
    (id) => (id.split(':')[1] ?? '').replaceAll('#3A', ':').replaceAll('#22', '#'),
  ],
  av_capture_input: ['device', String],
  av_capture_input_v2: ['device', String],
  'macos-avcapture': ['device', String],
  'macos-avcapture-fast': ['device', String],
};

export function isCaptureKind(kind: string): boolean {
  return Object.hasOwn(DEVICE_OF, kind);
}

/** Whether an OBS input is set to the device that the OS calls `video`. */
export function showsDevice({ kind, settings }: Pick<Source, 'kind' | 'settings'>, video: string): boolean {
  const [setting = '', toOsName = String] = DEVICE_OF[kind] ?? [];
  const value = settings[setting];
  return typeof value === 'string' && comparable(toOsName(value)) === comparable(video);
}

/** DirectShow's display name is the device path behind a prefix, and macOS may pad its id with zeros. */
function comparable(name: string): string {
  return name.toLowerCase().replace(/^@device:pnp:|^0x0*/, '');
}
