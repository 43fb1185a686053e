import type { Pose } from '../optics.ts';
import { type Exposure, ExposureMode, type Gesture } from './commands.ts';
import { encodeFrame, Flag, Party } from './frame.ts';

export interface Query<Answer> {
  id: number;
  receiver: number;
  /** The shortest payload that `decode` can read. */
  bytes: number;
  decode(payload: Buffer): Answer;
}

function query<Answer>(
  id: number,
  receiver: number,
  bytes: number,
  decode: (payload: Buffer) => Answer,
): Query<Answer> {
  return { id, receiver, bytes, decode };
}

/** Every question that may be asked. Others have knocked cameras off the bus. */
export const QUERIES = {
  serial: query(0x18c8, Party.system, 14, (payload) => payload.toString('latin1', 0, 14)),
  firmware: query(0x0408, Party.system, 4, (payload) => [...payload.subarray(0, 4)].reverse().join('.')),
  uuid: query(0x1808, Party.system, 24, (payload) => payload.toString('hex')),
  pose: query(0x6604, Party.ai, 12, (payload): Pose => ({
    yaw: payload.readInt16LE(10) / 10,
    pitch: payload.readInt16LE(8) / 10,
  })),
  magnification: query(0x6804, Party.ai, 4, (payload) => payload.readFloatLE(0)),
  gestures: query(0x0104, Party.ai, 6, (payload): Record<Gesture, boolean> => ({
    gestureLock: payload[3] === 1,
    gestureZoom: payload[4] === 1,
    gestureTwoHandZoom: payload[5] === 1,
  })),
  /** The tracked subject's box as fractions of the frame, if there is one. */
  subject: query(0x01c4, Party.ai, 1, (payload) =>
    payload.length >= 22 && payload[2] === 1
      ? [6, 10, 14, 18].map((at) => payload.readFloatLE(at))
      : undefined,
  ),
  faceFocus: query(0x35c2, Party.camera, 1, (payload) => payload[0] === 1),
  exposure: query(0x2942, Party.camera, 5, (payload): Exposure => ({
    isAuto: payload[0] === ExposureMode.auto,
    time: payload.readUInt32LE(1),
  })),
  exposureRange: query(0x29c2, Party.camera, 9, (payload) => ({
    min: payload.readUInt32LE(1),
    max: payload.readUInt32LE(5),
  })),
};

export function encodeQuery({ id, receiver }: Query<unknown>, sequence: number): Buffer {
  const payload = Buffer.alloc(0);
  return encodeFrame({ flags: Flag.request, sequence, sender: Party.host, receiver, command: id, payload });
}
