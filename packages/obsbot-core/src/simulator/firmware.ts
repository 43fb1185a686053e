// A Tiny 2 from its USB requests down. Command numbers and layouts are written out here a second time, on
// purpose: a slip in the driver's tables must not be mirrored.
import { type Frame, toBlock } from '../protocol/frame.ts';
import { Request, type Transfer } from '../transport/uvc.ts';
import { At, Body } from './body.ts';
import type { Fault } from './faults.ts';
import { Mailbox } from './mailbox.ts';
import { PresetStore, type StoredPreset } from './preset-store.ts';
import { StandardControls } from './standard-controls.ts';

const GET_LENGTH = 0x85;
const GET_INFO = 0x86;
const POWER = 0x02_a0c2;
const FOV_MAGNIFICATIONS = [1, 1.1506, 1.47073];
const SIMPLE_SETTINGS: Record<number, number> = {
  0x01: At.hdr,
  0x03: At.faceMetering,
  0x14: At.mirror,
  0x1a: At.light,
};

const pointsFor = (magnification: number): number => ((magnification - 1) * 100) / 3;
const angleAt = (payload: Buffer, at: number): number | undefined =>
  payload.readFloatLE(at) === -1000 ? undefined : payload.readFloatLE(at);
const words = (...values: number[]): Buffer => Buffer.from(Uint32Array.from(values).buffer);

export class Firmware {
  readonly serial: string;
  readonly body: Body;
  readonly presets = new PresetStore();
  readonly #controls: StandardControls;
  readonly #mailbox: Mailbox;
  readonly #gestures = [1, 1, 0];

  constructor(serial: string, faults: Iterable<Fault> = []) {
    this.serial = serial;
    this.body = new Body(new Set(faults));
    this.#controls = new StandardControls(this.body);
    this.#mailbox = new Mailbox(this.body.faults, (frame) => this.#handle(frame));
  }

  /** Undefined is a stall. */
  transfer({ request, unit, selector, data }: Transfer): Buffer | undefined {
    const key = (unit << 8) | selector;
    if (typeof data === 'number') {
      const answer = unit === 2 ? this.#readUnit(request, selector) : this.#controls.read(key, request, data);
      return answer.subarray(0, data);
    }
    if (request !== Request.setCurrent || (unit === 2 && data.length !== 60)) return undefined;
    if (unit !== 2) this.#controls.write(key, data);
    else if (selector === 2) this.#mailbox.write(data);
    else if (selector === 6) this.#applySetting(data);
    else if (selector === 12) this.presets.rewind(data);
    return Buffer.alloc(0);
  }

  #readUnit(request: number, selector: number): Buffer {
    if (request === GET_LENGTH) return Buffer.of(60, 0);
    if (request === GET_INFO) return Buffer.of(3);
    if (selector === 2) return this.#mailbox.read();
    this.#mailbox.wipe();
    if (this.body.isBlank) return toBlock([]);
    if (selector === 6) return this.body.readStatus();
    if (selector === 12) return this.presets.readList();
    if (selector === 13) return this.presets.readEntry();
    return toBlock(selector === 8 ? Buffer.from('OBSBOT Tiny 2 StreamCamera') : []);
  }

  #applySetting(block: Buffer): void {
    const { body } = this;
    const [tag = 0, length, value = 0, second = 0] = block;
    if (!body.takesWrite()) return;
    const at = SIMPLE_SETTINGS[tag];
    if (length === 1 && at !== undefined) body.status[at] = value;
    if (length === 1 && tag === 0x04) body.zoomTo(pointsFor(FOV_MAGNIFICATIONS[value] ?? 1), { fov: value });
    if (length === 2 && tag === 0x0b) body.status.set([value, second], At.autoSleep);
    if (length === 2 && tag === 0x16) body.switchTracking(value, second);
  }

  #handle({ flags, receiver, command, payload }: Frame): Buffer | undefined {
    const key = (receiver << 16) | command;
    if (flags === 0x01) return this.#answers[key]?.();
    if (flags !== 0x25) return undefined;

    const [length, obey] = this.#commands[key] ?? [];
    const isWake = key === POWER && payload.equals(words(0));
    if (isWake) this.body.wake();
    else if (
      (length === payload.length || (length === 'any' && payload.length > 4)) &&
      this.body.takesWrite()
    )
      obey?.(payload);
    return undefined;
  }

  /** By receiver and command. */
  readonly #answers: Record<number, () => Buffer> = {
    0x0d_18c8: () => Buffer.from(this.serial),
    0x0d_0408: () => Buffer.of(4, 10, 0, 6, 0, 0, 0, 0),
    0x0d_1808: () => Buffer.alloc(24, this.serial),
    0x04_6604: () => {
      const angles = [0, this.body.pitch.angle, this.body.yaw.angle].map((degrees) =>
        Math.round(degrees * 10),
      );
      // The angles against the world come first, and have no fixed zero.
      return Buffer.from(Int16Array.of(0, 123, 456, ...angles, 0, 0, 0, 0, 0, 0).buffer);
    },
    0x04_6804: () => Buffer.from(Float32Array.of(1 + (this.body.zoom.points * 3) / 100).buffer),
    0x04_0104: () => {
      const { status } = this.body;
      return Buffer.of(
        status.readUInt8(At.aiMode),
        status.readUInt8(At.framing),
        0,
        ...this.#gestures,
        0,
        0,
        0,
        0,
        0,
        0,
      );
    },
    0x02_35c2: () => words(this.body.status.readUInt8(At.faceFocus)),
    0x02_2942: () => Buffer.concat([this.#exposureMode(), words(this.#controls.exposure.time)]),
    0x02_29c2: () => Buffer.concat([this.#exposureMode(), words(1, 2500, this.#controls.exposure.time)]),
  };

  /** By receiver and command, each with the only payload length that it takes. */
  readonly #commands: Record<number, [length: number | 'any', obey: (payload: Buffer) => unknown]> = {
    [POWER]: [4, () => this.body.sleep()],
    0x04_6444: [12, (payload) => this.body.moveTo(angleAt(payload, 8), angleAt(payload, 4))],
    0x04_6484: [12, (payload) => this.#turn(-payload.readFloatLE(8), payload.readFloatLE(4))],
    0x03_00c3: [6, () => this.body.moveTo(0, 0)],
    0x02_1942: [8, (payload) => this.#zoom(payload.readUInt32LE(0), payload.readUInt32LE(4))],
    0x04_0cc4: [1, (payload) => payload.copy(this.body.status, At.trackSpeed)],
    0x02_3602: [4, (payload) => payload.copy(this.body.status, At.faceFocus, 0, 1)],
    0x02_2982: [5, (payload) => this.#expose(payload)],
    0x04_30c4: [1, (payload) => (this.#gestures[0] = this.body.status[At.gestureLock] = payload.readUInt8())],
    0x04_3144: [1, (payload) => (this.#gestures[1] = payload.readUInt8())],
    0x04_3344: [1, (payload) => (this.#gestures[2] = payload.readUInt8())],
    0x04_3944: [24, (payload) => this.#presetFor(payload) ?? this.#store(payload, '')],
    0x04_3e04: [24, (payload) => this.#withPreset(payload, ({ name }) => this.#store(payload, name))],
    0x04_39c4: [20, (payload) => this.#withPreset(payload, (preset) => this.#recall(preset))],
    0x04_3a84: [
      'any',
      (payload) => this.#withPreset(payload, (preset) => (preset.name = payload.toString('latin1', 4))),
    ],
    0x04_3984: [4, (payload) => this.presets.slots.delete(payload.readUInt32LE())],
  };

  #turn(yawSpeed: number, pitchSpeed: number): void {
    if (Math.max(Math.abs(yawSpeed), Math.abs(pitchSpeed)) < 180) this.body.turn(yawSpeed, pitchSpeed);
  }

  #zoom(speed: number, hundredths: number): void {
    const points = this.body.faults.has('tight-vendor-zoom') ? hundredths - 100 : pointsFor(hundredths / 100);
    this.body.zoomTo(points, { pace: speed === 0 ? 1 : Math.min(speed, 20) / 5 });
  }

  #exposureMode(): Buffer {
    return Buffer.of(
      this.#controls.exposure.isManual === this.body.faults.has('swapped-exposure-mode') ? 2 : 1,
    );
  }

  #expose(payload: Buffer): void {
    const isManual = (payload[0] === 1) !== this.body.faults.has('swapped-exposure-mode');
    this.#controls.exposure = { isManual, time: payload.readUInt32LE(1) };
  }

  #presetFor(payload: Buffer): StoredPreset | undefined {
    return this.presets.slots.get(payload.readUInt32LE());
  }

  #withPreset(payload: Buffer, use: (preset: StoredPreset) => unknown): void {
    const preset = this.#presetFor(payload);
    if (preset) use(preset);
  }

  #store(payload: Buffer, name: string): void {
    const view = {
      yaw: payload.readFloatLE(4),
      pitch: payload.readFloatLE(8),
      magnification: payload.readFloatLE(16),
    };
    if (payload.readUInt32LE() < 3) this.presets.slots.set(payload.readUInt32LE(), { ...view, name });
  }

  #recall({ yaw, pitch, magnification }: StoredPreset): void {
    this.body.moveTo(yaw, pitch);
    this.body.zoomTo(Math.round(pointsFor(magnification)));
  }
}
