import { setTimeout as sleep } from 'node:timers/promises';
import { Pictured } from '@streamcrew/mcp-kit';
import { type SnapshotOptions, takeSnapshot, type Target, type VideoSource } from '@streamcrew/obsbot-core';
import { type Action, clamp, messageOf } from '@streamcrew/safety';
import type { Rig } from './rig.ts';

export const SNAPSHOT_DEFAULTS = { resolution: 640, quality: 80, settleMs: 600 };
/** The video that OBS has runs a little behind the gimbal. */
const VIDEO_DELAY_MS = 200;

export async function snapshot(
  { cameras, obs }: Rig,
  options: SnapshotOptions,
  target: Target,
): Promise<Pictured> {
  const borrow: SnapshotOptions['borrow'] = (device, still) => obs.take(device, still);
  const { jpeg, ...result } = await takeSnapshot(cameras, { ...options, borrow }, target);
  return new Pictured(result, { data: jpeg.toString('base64'), mimeType: 'image/jpeg' });
}

interface Aiming extends Target {
  source: VideoSource;
  /** Whether to return a new picture. */
  snapshot: boolean;
  frameWidth: number;
}

/** Adds to an aim what depends on where its picture came from, and a new picture of the same size if wanted. */
export function aiming(rig: Rig, action: Action<{ ok: true; note?: string }>, args: Aiming): Action {
  const { source, frameWidth } = args;
  const caveat =
    source !== 'device' && `The aim holds only if the ${source} source leaves the picture as it is.`;
  return {
    preview: () => action.preview(),
    async perform() {
      const aimed = await action.perform();
      const noting = (...more: (string | false)[]): object => ({
        ...aimed,
        source,
        note: [aimed.note, caveat, ...more].filter(Boolean).join(' ') || undefined,
      });
      if (!args.snapshot) return noting();

      const resolution = Math.round(clamp(frameWidth, 256, 1920));
      try {
        await sleep(VIDEO_DELAY_MS);
        const { result, picture } = await snapshot(rig, { ...SNAPSHOT_DEFAULTS, resolution, source }, args);
        const { width, height, via, note } = result as Record<string, unknown>;
        return new Pictured({ ...noting(), snapshot: { width, height, via, note } }, picture);
      } catch (error) {
        // The camera has moved, so this must not look like a failure to be repeated.
        return noting(`The move is done, but there is no new picture. ${messageOf(error)}`);
      }
    },
  };
}
