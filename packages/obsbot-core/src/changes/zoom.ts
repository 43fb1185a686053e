import { clamp } from '@streamcrew/safety';
import { round } from '../numbers.ts';
import { FOV_STEPS, MAX_MAGNIFICATION, zoomPercentFor } from '../optics.ts';
import { command } from '../protocol/commands.ts';
import { control } from '../protocol/controls.ts';
import { setting } from '../protocol/settings.ts';
import type { FieldOfView } from '../protocol/status.ts';
import { type Change, readBackStatus, trackingNotes, vendorStatus } from './change.ts';
import { planControls, valueAt } from './levels.ts';
import { followZoom, type ZoomReading } from './motion.ts';

/** How slow the vendor's slow speeds are has not been measured. */
const SLOW_ZOOM_MS = 30_000;

/** `ratio` runs from 1 to 2 over the whole travel, which on a Tiny 2 is 1x to 4x. */
export function zoom(wanted: number): Change<{ ratio: number; settled: boolean; magnification?: number }> {
  const ratio = round(clamp(wanted, 1, 2));
  return {
    whenAsleep: 'wake',
    async plan(context) {
      const percent = Math.round((ratio - 1) * 100);
      const write = control('zoom', await valueAt(context, 'zoom', percent));
      if (!context.status) return planControls(context, [write], { ratio, settled: true });
      const notes = trackingNotes(context);
      return {
        writes: [write],
        notes,
        confirm: async () => ({ ratio, ...(await followZoom(context, percent, notes)) }),
      };
    },
  };
}

/** By the vendor's command, whose scale on the Tiny 2 is unsettled: the result says where the zoom ended. */
export function zoomAtSpeed(
  magnification: number,
  wantedSpeed = 0,
): Change<ZoomReading & { ratio: number; speed: number }> {
  const ratio = round(clamp(magnification, 1, MAX_MAGNIFICATION));
  const speed = clamp(Math.round(wantedSpeed), 0, 255);
  return {
    whenAsleep: 'wake',
    plan(context) {
      vendorStatus(context);
      const notes = trackingNotes(context);
      const timeoutMs = speed > 0 && speed < 6 ? SLOW_ZOOM_MS / speed : undefined;
      return {
        writes: [command.zoom(ratio, speed)],
        notes,
        confirm: async () => ({
          ratio,
          speed,
          ...(await followZoom(context, Math.round(zoomPercentFor(ratio)), notes, timeoutMs)),
        }),
      };
    },
  };
}

export function setFieldOfView(fov: FieldOfView): Change<ZoomReading & { fov: FieldOfView }> {
  return {
    whenAsleep: 'wake',
    plan(context) {
      vendorStatus(context);
      const notes = trackingNotes(context);
      return {
        writes: [setting.fov(fov)],
        notes,
        async confirm() {
          await readBackStatus(context, 'fovMode', fov);
          return { fov, ...(await followZoom(context, FOV_STEPS[fov].zoomPercent, notes)) };
        },
      };
    },
  };
}
