import { setTimeout as sleep } from 'node:timers/promises';
import { Failure, pollUntil } from '@streamcrew/safety';
import type { Link } from './link.ts';
import { type Model, modelOf } from './models.ts';
import type { Pose, Shot } from './optics.ts';
import { ARCSECONDS, type Control } from './protocol/controls.ts';
import { Selector } from './protocol/frame.ts';
import type { Preset } from './protocol/presets.ts';
import { QUERIES } from './protocol/queries.ts';
import { decodeStatus, type Status } from './protocol/status.ts';
import { type Device, lacking, type Range, UNSUPPORTED } from './transport/transport.ts';
import { Turns } from './turns.ts';

/** Reads can fail for two seconds after a wake. */
const FAILED_READS_MS = 2500;
const PRESET_RETRY_MS = 150;

/** One attached camera, and all that can be read from it. No read wakes it. */
export class Camera {
  readonly device: Device;
  readonly model: Model;
  readonly link: Link;
  /** What selects it: its serial or, for a model that we do not ask for one, its name and port. */
  readonly handle: string;
  readonly turns = new Turns();
  /** How the last picture was taken, if this process took it. */
  lastPicture: Omit<Shot, 'frame'> | 'in motion' | undefined;
  /** The shutter step that each exposure time has been seen to snap to. */
  readonly shutterSteps = new Map<number, number>();
  hdrSwitchedAt = -Infinity;
  readonly #ranges = new Map<Control, Range[]>();

  static async identify(device: Device, link: Link): Promise<Camera> {
    const { name, isSupported } = modelOf(device);
    const handle = isSupported
      ? await link.query(QUERIES.serial)
      : `${name.replace('OBSBOT ', '').replaceAll(' ', '-')}@${device.port}`.toUpperCase();
    return new Camera(device, link, handle);
  }

  private constructor(device: Device, link: Link, handle: string) {
    this.device = device;
    this.model = modelOf(device);
    this.link = link;
    this.handle = handle;
  }

  needsVendorProtocol(): Failure {
    return new Failure(
      UNSUPPORTED,
      `That needs a Tiny 2 or Tiny 2 Lite. On the ${this.model.name}, only the standard controls are used: move, zoom_uvc, focus, exposure, white balance, image adjustments and capture.`,
    );
  }

  async status(): Promise<Status> {
    if (!this.model.isSupported) throw this.needsVendorProtocol();
    const read = async (): Promise<Status | undefined> => decodeStatus(await this.link.read(Selector.status));
    const status = await pollUntil(read, Boolean, FAILED_READS_MS);
    if (!status)
      throw new Failure('camera_silent', 'The camera gives no status. Unplug it and plug it in again.');
    return status;
  }

  /** Live, in tenths of a degree. Other models give whole degrees, and on Linux the last ones written. */
  async pose(): Promise<Pose> {
    if (this.model.isSupported) return this.link.query(QUERIES.pose);
    const [pan = 0, tilt = 0] = await this.link.getControl('panTilt');
    return { yaw: pan / ARCSECONDS, pitch: 0 - tilt / ARCSECONDS };
  }

  async control(control: Control): Promise<number> {
    const [value = NaN] = await this.link.getControl(control);
    return value;
  }

  async range(control: Control, axis = 0): Promise<Range> {
    const ranges = this.#ranges.get(control) ?? (await this.link.controlRanges(control));
    this.#ranges.set(control, ranges);
    const range = ranges[axis];
    if (!range || range.max <= range.min) throw lacking(`${control} control`);
    return range;
  }

  /** An empty list looks like a failed read, so it counts only if a camera that is awake gives it twice. */
  async presets(): Promise<Preset[]> {
    if (!this.model.isSupported) throw this.needsVendorProtocol();
    const deadline = performance.now() + FAILED_READS_MS;
    let wasEmpty = false;
    do {
      const presets = await this.link.readPresets();
      if (presets && (presets.length > 0 || wasEmpty)) return presets;
      wasEmpty = presets !== undefined;
      if (wasEmpty && !(await this.status()).awake) throw asleep('its presets cannot be read');
      await sleep(PRESET_RETRY_MS);
    } while (wasEmpty || performance.now() < deadline);
    throw new Failure('camera_silent', 'The camera gives an inconsistent list of presets. Try again.');
  }
}

export function asleep(consequence: string): Failure {
  return new Failure(
    'camera_asleep',
    `The camera is asleep, so ${consequence}. Wake it first (obsbot_wake).`,
  );
}
