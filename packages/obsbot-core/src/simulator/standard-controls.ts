import { clamp } from '@streamcrew/safety';
import { Request } from '../transport/uvc.ts';
import { At, type Body } from './body.ts';

const GET_INFO = 0x86;
const GET_DEFAULT = 0x87;
const MANUAL = 1;

/** Keys are the unit and the selector, a byte each. */
const Key = { exposureMode: 0x102, exposureTime: 0x104, autoFocus: 0x108, zoom: 0x10b, panTilt: 0x10d };

type Spec = [bytes: number, min: number, max: number, step: number, initial: number];

const SPECS: Record<number, Spec> = {
  // For the mode, the step is a bit mask of those that exist.
  [Key.exposureMode]: [1, 1, 8, 0b1011, 2],
  [Key.exposureTime]: [4, 1, 2500, 1, 330],
  0x106: [2, 0, 100, 1, 50],
  [Key.autoFocus]: [1, 0, 1, 1, 1],
  [Key.zoom]: [2, 0, 100, 1, 0],
  0x301: [2, 0, 18, 1, 9],
  0x302: [2, 0, 100, 1, 50],
  0x303: [2, 1, 100, 1, 50],
  0x304: [2, 1, 64, 1, 1],
  0x306: [2, 1, 100, 1, 50],
  0x307: [2, 1, 100, 1, 50],
  0x308: [2, 1, 100, 1, 50],
  0x30a: [2, 2000, 10_000, 100, 5000],
  0x30b: [1, 0, 1, 1, 1],
};

const PAN_TILT: Record<number, number[]> = {
  [Request.getMin]: [-468_000, -324_000],
  [Request.getMax]: [468_000, 324_000],
  [Request.getStep]: [3600, 3600],
  [GET_DEFAULT]: [0, 0],
};

/** The camera terminal and the processing unit. */
export class StandardControls {
  readonly #body: Body;
  readonly #values = new Map(Object.entries(SPECS).map(([key, spec]) => [Number(key), spec[4]]));
  /** What a driver's cache would answer in the camera's place. */
  readonly #cached = new Map<number, number>();

  constructor(body: Body) {
    this.#body = body;
  }

  get exposure(): { isManual: boolean; time: number } {
    return {
      isManual: this.#values.get(Key.exposureMode) === MANUAL,
      time: this.#values.get(Key.exposureTime) ?? 0,
    };
  }

  /** Long times snap to a whole number of exposures a second, in steps of five. */
  set exposure({ isManual, time }: { isManual: boolean; time: number }) {
    const perSecond = 10_000 / clamp(time, 1, 2500);
    this.#values.set(Key.exposureMode, isManual ? MANUAL : 2);
    this.#values.set(
      Key.exposureTime,
      Math.round(10_000 / (perSecond < 10 ? Math.round(perSecond) : Math.round(perSecond / 5) * 5)),
    );
  }

  read(key: number, request: number, length: number): Buffer {
    if (request === GET_INFO) return Buffer.of(3);
    if (key === Key.panTilt) {
      const { yaw, pitch } = this.#body;
      const live = [yaw.angle, -pitch.angle].map((degrees) => Math.trunc(degrees) * 3600);
      return Buffer.from(Int32Array.from(PAN_TILT[request] ?? live).buffer);
    }
    const spec = SPECS[key];
    // The real camera does not stall on a selector that it lacks.
    if (!spec) return this.#body.readStatus();

    const [bytes, min, max, step, initial] = spec;
    const fixed = {
      [Request.getMin]: min,
      [Request.getMax]: max,
      [Request.getStep]: step,
      [GET_DEFAULT]: initial,
    }[request];
    const current = key === Key.zoom ? Math.round(this.#body.zoom.points) : this.#values.get(key);
    const answer = Buffer.alloc(Math.max(length, bytes), 0x5a);
    answer.writeUIntLE(fixed ?? this.#cached.get(key) ?? current ?? 0, 0, bytes);
    return answer;
  }

  write(key: number, data: Buffer): void {
    const body = this.#body;
    if (!body.takesWrite()) return;
    if (key === Key.panTilt && data.length === 8)
      body.moveTo(data.readInt32LE(0) / 3600, -data.readInt32LE(4) / 3600);
    const [bytes, min = 0, max = 0] = SPECS[key] ?? [];
    if (data.length !== bytes) return;

    const value = clamp(data.readUIntLE(0, bytes), min, max);
    if (key === Key.exposureMode && body.faults.has('cached-exposure-mode')) this.#cached.set(key, value);
    if (key === Key.exposureMode || key === Key.exposureTime) {
      if (body.faults.has('ignores-uvc-exposure')) return;
      if (key === Key.exposureMode) this.#values.set(key, value);
      else if (this.exposure.isManual) this.exposure = { isManual: true, time: value };
      return;
    }
    this.#values.set(key, value);
    if (key === Key.zoom) body.zoomTo(value);
    if (key === Key.autoFocus) body.status[At.autoFocus] = value;
  }
}
