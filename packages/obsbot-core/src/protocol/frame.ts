/** Every transfer to or from the extension unit has this length. */
export const BLOCK_BYTES = 60;
const MAX_PAYLOAD_BYTES = 44;

export const EXTENSION_UNIT = 2;
/** As it lies in memory and in USB descriptors. */
export const EXTENSION_GUID = '91721e9a436883466d9239bc7906ee49';
export const Selector = { mailbox: 2, status: 6, presetList: 12, presetEntry: 13 } as const;

export const Flag = { request: 0x01, noReply: 0x04, reply: 0x08, payload: 0x20, rejected: 0x80 } as const;
export const Party = { camera: 0x02, gimbal: 0x03, ai: 0x04, host: 0x0a, system: 0x0d } as const;

const MAGIC = 0xaa;
const HEADER_BYTES = 12;
const REJECTION_HEADER_BYTES = 16;
const PAYLOAD_AT = 16;

export interface Frame {
  flags: number;
  sequence: number;
  sender: number;
  receiver: number;
  command: number;
  payload: Buffer;
  /** Present in a rejection. */
  errorCode?: number;
}

/** CRC-16/USB. */
export function crc16(bytes: Uint8Array): number {
  let crc = 0xffff;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit += 1) crc = crc & 1 ? (crc >>> 1) ^ 0xa001 : crc >>> 1;
  }
  return crc ^ 0xffff;
}

/** `bytes`, padded with zeros to a whole transfer. */
export function toBlock(bytes: ArrayLike<number>): Buffer {
  const block = Buffer.alloc(BLOCK_BYTES);
  block.set(bytes);
  return block;
}

export function encodeFrame(frame: Frame): Buffer {
  const { flags, payload, errorCode } = frame;
  if (payload.length > MAX_PAYLOAD_BYTES) throw new RangeError(`A payload of ${payload.length} bytes`);
  const headerBytes = errorCode === undefined ? HEADER_BYTES : REJECTION_HEADER_BYTES;

  const block = toBlock([MAGIC, flags]);
  block.writeUInt16LE(frame.sequence, 2);
  block.writeUInt16LE(headerBytes, 4);
  block.set([frame.sender, frame.receiver], 8);
  block.writeUInt16LE(frame.command, 10);
  if (errorCode !== undefined) {
    block.set([0, 2], 12);
    block.writeInt16LE(errorCode, 14);
  } else if (flags & Flag.payload) {
    block.writeUInt16LE(payload.length, 12);
    block.set(payload, PAYLOAD_AT);
    block.writeUInt16LE(crc16(block.subarray(HEADER_BYTES, PAYLOAD_AT + payload.length)), 14);
  }
  block.writeUInt16LE(crc16(block.subarray(0, headerBytes)), 6);
  return block;
}

/** Undefined for anything but an intact frame. What follows a frame in its block is left over, and ignored. */
export function decodeFrame(block: Buffer): Frame | undefined {
  if (block.length !== BLOCK_BYTES || block[0] !== MAGIC) return undefined;
  const flags = block.readUInt8(1);
  const isRejection = (flags & Flag.rejected) !== 0;
  const headerBytes = block.readUInt16LE(4);
  if (headerBytes !== (isRejection ? REJECTION_HEADER_BYTES : HEADER_BYTES)) return undefined;
  if (!isIntact(block.subarray(0, headerBytes), 6)) return undefined;

  const frame = {
    flags,
    sequence: block.readUInt16LE(2),
    sender: block.readUInt8(8),
    receiver: block.readUInt8(9),
    command: block.readUInt16LE(10),
    payload: Buffer.alloc(0),
  };
  if (isRejection) return { ...frame, errorCode: block.readInt16LE(14) };
  if (!(flags & Flag.payload)) return frame;

  const end = PAYLOAD_AT + block.readUInt16LE(12);
  if (end > BLOCK_BYTES || !isIntact(block.subarray(HEADER_BYTES, end), 2)) return undefined;
  return { ...frame, payload: Buffer.from(block.subarray(PAYLOAD_AT, end)) };
}

/** Each section holds its own CRC, computed with those two bytes zero. */
function isIntact(section: Buffer, crcAt: number): boolean {
  return crc16(Buffer.from(section).fill(0, crcAt, crcAt + 2)) === section.readUInt16LE(crcAt);
}
