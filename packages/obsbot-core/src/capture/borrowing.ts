// Keeping off the video while OBS is using it.
import { Failure } from '@streamcrew/safety';
import type { Device } from '../transport/transport.ts';
import type { StillOptions } from './video.ts';

export interface NoPicture {
  whyNot: string;
  /** OBS is running, and did not show that the camera is free. */
  mayHaveVideo?: boolean;
}

/** A picture from a program that has the camera's video, or why it gave none. */
export type Borrowed = { jpeg: Buffer; via: string; note?: string } | NoPicture;

export type Borrow = (device: Device, options: StillOptions) => Promise<Borrowed>;

/** Linux and Windows refuse a second user of the video. macOS shares it, and our format could go on air. */
export function checkSafeToOpen({ whyNot, mayHaveVideo }: NoPicture): void {
  if (!mayHaveVideo || process.platform !== 'darwin') return;
  throw new Failure(
    'camera_in_use',
    `OBS may have the camera, and opening it here could change its picture there. Make its source in OBS work, or close OBS. ${whyNot}`,
  );
}

/** Throws unless the video can be opened without disturbing OBS. */
export async function checkVideoIsFree(borrow: Borrow, device: Device, signal?: AbortSignal): Promise<void> {
  const borrowed = await borrow(device, { resolution: 256, quality: 1, settleMs: 0, signal });
  if ('whyNot' in borrowed) return checkSafeToOpen(borrowed);
  throw new Failure(
    'camera_in_use',
    `The camera is in use as the ${borrowed.via}. Record or watch it in OBS, or deactivate that source first.`,
  );
}
