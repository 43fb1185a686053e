import { Failure } from '@streamcrew/safety';
import type { UsbIds } from '../models.ts';
import type { Control } from '../protocol/controls.ts';

/** An attached OBSBOT, as far as the OS knows it. */
export interface Device extends UsbIds {
  /** It outlasts a restart of the driver. After a replug it is either new, or fails once as unplugged. */
  id: string;
  /** Where it is plugged in. The same in every process. */
  port: string;
  /** What OBS and ffmpeg call its video: a node on Linux, a device path on Windows, a unique id on macOS. */
  video?: string;
  /** On Linux, the number of its microphone's ALSA card. */
  soundCard?: number;
  /** On macOS. */
  locationId?: number;
}

export interface Range {
  min: number;
  max: number;
  step: number;
}

/** All that differs between operating systems. A device is opened when it is first used. */
export interface Transport {
  list(): Promise<Device[]>;
  /** One block from a selector of the extension unit. */
  read(id: string, selector: number): Promise<Uint8Array>;
  write(id: string, selector: number, block: Uint8Array): Promise<void>;
  getControl(id: string, control: Control): Promise<number[]>;
  setControl(id: string, control: Control, values: number[]): Promise<void>;
  /** One range for each of the control's values. */
  controlRanges(id: string, control: Control): Promise<Range[]>;
  close(): Promise<void>;
  /** Has a block written to the mailbox if this process dies, until that is withdrawn with no block. */
  writeOnDeath?(id: string, block?: Uint8Array): Promise<void>;
}

export const TRANSPORT_NAMES = ['v4l2', 'usb', 'directshow'] as const;
export type TransportName = (typeof TRANSPORT_NAMES)[number];

export const UNPLUGGED = 'camera_unplugged';
export const UNSUPPORTED = 'unsupported';

export function unplugged(): Failure {
  return new Failure(UNPLUGGED, 'The camera is no longer attached. Check its cable, then try again.');
}

export function lacking(what: string): Failure {
  return new Failure(UNSUPPORTED, `This camera, or its firmware, has no ${what}.`);
}

export function refusedBy(what: string, cause: string): Failure {
  return new Failure(
    'camera_refused',
    `The camera or its driver refused a request for ${what} (${cause}). If that goes on, unplug the camera and plug it in again.`,
  );
}

export function noPermission(fix: string): Failure {
  return new Failure('camera_permission', `No permission to use the camera. ${fix}`);
}
