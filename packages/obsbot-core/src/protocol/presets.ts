import type { View } from '../optics.ts';

export const PRESET_SLOTS = 3;
/** A frame has room for 40, but an entry cannot bring them all back. */
export const MAX_NAME_LENGTH = 32;

export interface Preset extends View {
  /** From 1. */
  slot: number;
  name: string;
}

export function isPresetName(name: string): boolean {
  return name.length <= MAX_NAME_LENGTH && /^[ -~]+$/.test(name);
}

/** The slots in use, or undefined if the block is not a list. A failed read looks like an empty list. */
export function decodePresetList(block: Buffer): number[] | undefined {
  const count = block.readUInt8(0);
  const slots = [...block.subarray(1, 1 + count)].map((index) => index + 1);
  const isPlausible = new Set(slots).size === count && slots.every((slot) => slot <= PRESET_SLOTS);
  return isPlausible ? slots : undefined;
}

/** Undefined once the list is used up, and for a failed read. */
export function decodePresetEntry(block: Buffer): Preset | undefined {
  if (block[0] !== 0 || !block.some(Boolean)) return undefined;
  const [name = ''] = block.toString('latin1', 10).split('\0');
  return {
    slot: block.readUInt8(1) + 1,
    name: Buffer.from(name, 'base64').toString(),
    pitch: block.readInt16LE(4) / 100,
    yaw: block.readInt16LE(6) / 100,
    magnification: block.readUInt16LE(8) / 100,
  };
}
