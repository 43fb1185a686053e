import { toBlock } from '../protocol/frame.ts';
import type { Fault } from './faults.ts';
import { Axis, Zoom } from './mechanics.ts';

/** Offsets in the status block. */
export const At = {
  gestureLock: 0x01,
  asleep: 0x02,
  zoom: 0x04,
  hdr: 0x06,
  faceMetering: 0x07,
  runState: 0x09,
  autoSleep: 0x0a,
  faceFocus: 0x0d,
  autoFocus: 0x0e,
  fov: 0x11,
  mirror: 0x13,
  aiMode: 0x18,
  framing: 0x1c,
  fps: 0x1f,
  light: 0x21,
  trackSpeed: 0x24,
} as const;

const POWER_ON: Partial<Record<number, number>> = {
  0x00: 0x25,
  [At.gestureLock]: 1,
  0x03: 2,
  [At.faceMetering]: 1,
  0x08: 1,
  [At.runState]: 1,
  [At.faceFocus]: 1,
  [At.autoFocus]: 1,
  [At.fps]: 60,
  [At.light]: 3,
};

const CUSTOM_FOV = 3;
const SWITCHING = 6;
const FOLLOWING_A_PERSON = 2;
const PARKED_PITCH = 84;
const WAKE_MS = 1000;
const STATUS_LAG_MS = 1100;
const BLANK_AFTER_WAKE_MS = 1500;
const PULL_BACK_MS = 400;

/** Where the person in the room sits. */
export const SUBJECT = { yaw: -20, pitch: 2 };

/** The camera apart from its protocol: what it is doing, and what it will do next by itself. */
export class Body {
  readonly faults: Set<Fault>;
  readonly yaw = new Axis(150);
  readonly pitch = new Axis(90);
  readonly zoom = new Zoom();
  readonly status = toBlock(Array.from({ length: 0x25 }, (_, at) => POWER_ON[at] ?? 0));
  isStreaming = false;
  #usedAt = performance.now();
  #wokeAt = -Infinity;
  #lagging: { status: Buffer; until: number } | undefined;
  #switch: NodeJS.Timeout | undefined;

  constructor(faults: Set<Fault>) {
    this.faults = faults;
    this.status.writeInt16LE(600, At.autoSleep);
  }

  get isAwake(): boolean {
    const timeoutMs = this.status.readInt16LE(At.autoSleep) * 1000;
    const isIdle = timeoutMs > 0 && !this.isStreaming && performance.now() - this.#usedAt > timeoutMs;
    if (isIdle && !this.status[At.asleep]) this.sleep();
    return !this.status[At.asleep];
  }

  /** Reads then come back as zeros. */
  get isBlank(): boolean {
    return this.faults.has('blank-after-wake') && performance.now() - this.#wokeAt < BLANK_AFTER_WAKE_MS;
  }

  readStatus(): Buffer {
    if (this.#lagging && performance.now() < this.#lagging.until) return this.#lagging.status;
    this.status[At.runState] = this.isAwake ? 1 : 3;
    this.status.writeUInt16LE(Math.round(this.zoom.points), At.zoom);
    return Buffer.from(this.status);
  }

  /** Whether a write will have any effect. */
  takesWrite(): boolean {
    if (!this.isAwake || this.faults.has('ignores-writes')) return false;
    this.#usedAt = performance.now();
    if (this.faults.has('status-lag'))
      this.#lagging = { status: this.readStatus(), until: this.#usedAt + STATUS_LAG_MS };
    return true;
  }

  sleep(): void {
    this.status[At.asleep] = 1;
    this.yaw.turn(0);
    this.pitch.moveTo(PARKED_PITCH);
  }

  wake(): void {
    if (this.isAwake || this.faults.has('ignores-writes')) return;
    this.pitch.moveTo(0);
    later(WAKE_MS, () => {
      this.status[At.asleep] = 0;
      this.#usedAt = this.#wokeAt = performance.now();
      if (this.faults.has('tracks-after-wake')) this.status[At.aiMode] = FOLLOWING_A_PERSON;
      this.#followSubject();
    });
  }

  /** Starting the video wakes the camera, and shows in its status. */
  startVideo(fps: number): void {
    this.wake();
    this.#usedAt = performance.now();
    this.status[At.fps] = fps;
  }

  /** An angle that is left out stays as it is. */
  moveTo(yaw: number | undefined, pitch: number | undefined): void {
    if (yaw !== undefined) this.yaw.moveTo(yaw);
    if (pitch !== undefined) this.pitch.moveTo(pitch);
    later(PULL_BACK_MS, () => this.#followSubject());
  }

  turn(yawSpeed: number, pitchSpeed: number): void {
    this.yaw.turn(yawSpeed);
    this.pitch.turn(pitchSpeed);
    if (yawSpeed === 0 && pitchSpeed === 0) later(PULL_BACK_MS, () => this.#followSubject());
  }

  zoomTo(points: number, { pace = 1, fov = CUSTOM_FOV } = {}): void {
    this.status[At.fov] = fov;
    this.zoom.rampTo(points, pace);
  }

  switchTracking(mode: number, framing: number): void {
    clearTimeout(this.#switch);
    this.status[At.aiMode] = SWITCHING;
    this.#switch = later(this.faults.has('slow-ai-switch') ? 3500 : 200, () => {
      this.status[At.aiMode] = this.faults.has('nobody-in-view') ? 0 : mode;
      this.status[At.framing] = framing;
      this.yaw.turn(0);
      this.pitch.turn(0);
      this.#followSubject();
    });
  }

  #followSubject(): void {
    if (!this.isAwake || this.status[At.aiMode] === 0) return;
    this.yaw.moveTo(SUBJECT.yaw);
    this.pitch.moveTo(SUBJECT.pitch);
  }
}

function later(ms: number, work: () => void): NodeJS.Timeout {
  return setTimeout(work, ms).unref();
}
