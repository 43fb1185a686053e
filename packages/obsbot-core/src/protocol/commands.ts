// Every command that may be sent. The camera also obeys factory reset and firmware commands: add nothing
// here that has not been measured on one.
import { LIMITS, MAX_MAGNIFICATION, type Pose, type View } from '../optics.ts';
import { encodeFrame, Flag, Party } from './frame.ts';
import { isPresetName, PRESET_SLOTS } from './presets.ts';

/** In degrees a second. The firmware ignores 180 and more. */
export const MAX_SPEED = 150;
/** In place of an angle: leave this axis alone. */
const UNCHANGED = -1000;

interface Definition {
  id: number;
  receiver: number;
  accepts(payload: Buffer): boolean;
  /** How long the camera drops further frames afterwards. */
  deafMs?: number;
}

const within = (value: number, min: number, max: number): boolean => value >= min && value <= max;
const sized =
  (bytes: number, check: (payload: Buffer) => boolean) =>
  (payload: Buffer): boolean =>
    payload.length === bytes && check(payload);
const isSwitch = (bytes: number): Definition['accepts'] =>
  sized(bytes, (payload) => payload.readUIntLE(0, bytes) <= 1);
const hasSlot = (payload: Buffer): boolean => payload.readUInt32LE(0) < PRESET_SLOTS;
const isAngle = (degrees: number, { min, max }: { min: number; max: number }): boolean =>
  degrees === UNCHANGED || within(degrees, min, max);
const isPreset = sized(
  24,
  (payload) =>
    hasSlot(payload) &&
    isAngle(payload.readFloatLE(4), LIMITS.yaw) &&
    isAngle(payload.readFloatLE(8), LIMITS.pitch) &&
    within(payload.readFloatLE(16), 1, MAX_MAGNIFICATION),
);

const DEFINITIONS = {
  // The value 2 would reboot the camera.
  power: { id: 0xa0c2, receiver: Party.camera, accepts: isSwitch(4) },
  move: {
    id: 0x6444,
    receiver: Party.ai,
    accepts: sized(
      12,
      (payload) =>
        Number.isFinite(payload.readFloatLE(0)) &&
        isAngle(payload.readFloatLE(4), LIMITS.pitch) &&
        isAngle(payload.readFloatLE(8), LIMITS.yaw),
    ),
  },
  velocity: {
    id: 0x6484,
    receiver: Party.ai,
    accepts: sized(12, (payload) => [0, 4, 8].every((at) => Math.abs(payload.readFloatLE(at)) <= MAX_SPEED)),
  },
  recenter: { id: 0x00c3, receiver: Party.gimbal, accepts: sized(6, (payload) => !payload.some(Boolean)) },
  zoom: {
    id: 0x1942,
    receiver: Party.camera,
    accepts: sized(
      8,
      (payload) => payload.readUInt32LE(0) <= 255 && within(payload.readUInt32LE(4), 100, 400),
    ),
  },
  trackSpeed: { id: 0x0cc4, receiver: Party.ai, accepts: sized(1, ([speed]) => speed === 0 || speed === 2) },
  faceFocus: { id: 0x3602, receiver: Party.camera, accepts: isSwitch(4) },
  exposure: {
    id: 0x2982,
    receiver: Party.camera,
    accepts: sized(
      5,
      (payload) => within(payload.readUInt8(0), 1, 2) && within(payload.readUInt32LE(1), 1, 2500),
    ),
  },
  gestureLock: { id: 0x30c4, receiver: Party.ai, accepts: isSwitch(1) },
  gestureZoom: { id: 0x3144, receiver: Party.ai, accepts: isSwitch(1) },
  gestureTwoHandZoom: { id: 0x3344, receiver: Party.ai, accepts: isSwitch(1) },
  presetCreate: { id: 0x3944, receiver: Party.ai, accepts: isPreset, deafMs: 120 },
  presetOverwrite: { id: 0x3e04, receiver: Party.ai, accepts: isPreset, deafMs: 120 },
  presetRecall: { id: 0x39c4, receiver: Party.ai, accepts: sized(20, hasSlot) },
  presetRename: {
    id: 0x3a84,
    receiver: Party.ai,
    accepts: (payload) => isPresetName(payload.toString('latin1', 4)) && hasSlot(payload),
    deafMs: 120,
  },
  presetDelete: { id: 0x3984, receiver: Party.ai, accepts: sized(4, hasSlot), deafMs: 120 },
} satisfies Record<string, Definition>;

export type CommandName = keyof typeof DEFINITIONS;
export const COMMANDS: Record<CommandName, Definition> = DEFINITIONS;

export interface Command {
  command: CommandName;
  payload: Buffer;
}

export type Gesture = 'gestureLock' | 'gestureZoom' | 'gestureTwoHandZoom';

export interface Exposure {
  isAuto: boolean;
  /** In tenths of a millisecond. */
  time: number;
}

/** Sources disagree on these two. They are taken to be UVC's. */
export const ExposureMode = { manual: 1, auto: 2 } as const;

const u32 = (...values: number[]): Buffer => Buffer.from(Uint32Array.from(values).buffer);
const f32 = (...values: number[]): Buffer => Buffer.from(Float32Array.from(values).buffer);
const of = (command: CommandName, ...parts: Buffer[]): Command => ({
  command,
  payload: Buffer.concat(parts),
});

/** Slots are numbered from 1 everywhere but on the wire. */
export const command = {
  wake: (): Command => of('power', u32(0)),
  sleep: (): Command => of('power', u32(1)),
  move: ({ yaw, pitch }: Pose, roll = 0): Command => of('move', f32(roll, pitch, yaw)),
  /** This command alone counts yaw to the right. */
  velocity: ({ yaw, pitch }: Pose): Command => of('velocity', f32(0, pitch, 0 - yaw)),
  stop: (): Command => of('velocity', f32(0, 0, 0)),
  recenter: (): Command => of('recenter', Buffer.alloc(6)),
  zoom: (magnification: number, speed: number): Command =>
    of('zoom', u32(speed, Math.round(magnification * 100))),
  trackSpeed: (speed: 'standard' | 'sport'): Command =>
    of('trackSpeed', Buffer.of(speed === 'sport' ? 2 : 0)),
  faceFocus: (enabled: boolean): Command => of('faceFocus', u32(Number(enabled))),
  exposure: ({ isAuto, time }: Exposure): Command =>
    of('exposure', Buffer.of(isAuto ? ExposureMode.auto : ExposureMode.manual), u32(time)),
  gesture: (gesture: Gesture, enabled: boolean): Command => of(gesture, Buffer.of(Number(enabled))),
  storePreset: (how: 'presetCreate' | 'presetOverwrite', slot: number, view: View): Command =>
    of(how, u32(slot - 1), f32(view.yaw, view.pitch, 0, view.magnification, UNCHANGED)),
  recallPreset: (slot: number): Command => of('presetRecall', u32(slot - 1), f32(1, 1, 1, 1)),
  renamePreset: (slot: number, name: string): Command => of('presetRename', u32(slot - 1), Buffer.from(name)),
  deletePreset: (slot: number): Command => of('presetDelete', u32(slot - 1)),
};

export const COMMAND_FLAGS = Flag.request | Flag.noReply | Flag.payload;

export function encodeCommand({ command: name, payload }: Command, sequence: number): Buffer {
  const { id, receiver } = COMMANDS[name];
  return encodeFrame({ flags: COMMAND_FLAGS, sequence, sender: Party.host, receiver, command: id, payload });
}
