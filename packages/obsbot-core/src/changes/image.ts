import { command, ExposureMode } from '../protocol/commands.ts';
import { control } from '../protocol/controls.ts';
import { QUERIES } from '../protocol/queries.ts';
import { setting } from '../protocol/settings.ts';
import { type Change, pause, readBack, readBackStatus, vendorStatus } from './change.ts';
import { nearest, planControls, valueAt } from './levels.ts';

/** The sensor needs this long between two switches. */
const HDR_GAP_MS = 3000;

export const ADJUSTMENTS = [
  'brightness',
  'contrast',
  'hue',
  'saturation',
  'sharpness',
  'gain',
  'backlight-compensation',
] as const;
export type Adjustment = (typeof ADJUSTMENTS)[number];

export function focusAuto(): Change<{ mode: string }> {
  return { plan: (context) => planControls(context, [control('autoFocus', 1)], { mode: 'auto' }) };
}

/** `position` runs from 0, near, to 100, far. */
export function focusManual(position: number): Change<{ mode: string; position: number; value: number }> {
  return {
    async plan(context) {
      const value = await valueAt(context, 'focus', position);
      return planControls(context, [control('autoFocus', 0), control('focus', value)], {
        mode: 'manual',
        position,
        value,
      });
    },
  };
}

export function focusOnFace(enabled: boolean): Change<{ enabled: boolean }> {
  return {
    plan(context) {
      vendorStatus(context);
      const read = (): Promise<boolean> => context.camera.link.query(QUERIES.faceFocus);
      return {
        writes: [command.faceFocus(enabled)],
        confirm: () => readBack(context, 'face focus', read, enabled).then(() => ({ enabled })),
      };
    },
  };
}

export function setHdr(enabled: boolean): Change<{ enabled: boolean }> {
  return {
    plan(context) {
      const { camera } = context;
      const writes = vendorStatus(context).hdr === enabled ? [] : [setting.hdr(enabled)];
      return {
        writes,
        sendsItself: true,
        async confirm() {
          if (writes.length === 0) return { enabled };
          await pause(Math.max(0, camera.hdrSwitchedAt + HDR_GAP_MS - performance.now()), context.signal);
          await camera.link.send(...writes);
          camera.hdrSwitchedAt = performance.now();
          await readBackStatus(context, 'hdr', enabled);
          return { enabled };
        },
      };
    },
  };
}

export function whiteBalanceAuto(): Change<{ mode: string }> {
  return { plan: (context) => planControls(context, [control('autoWhiteBalance', 1)], { mode: 'auto' }) };
}

export function whiteBalanceManual(kelvin: number): Change<{ mode: string; temperature: number }> {
  return {
    async plan(context) {
      const temperature = nearest(kelvin, await context.camera.range('whiteBalance'));
      const writes = [control('autoWhiteBalance', 0), control('whiteBalance', temperature)];
      return planControls(context, writes, { mode: 'manual', temperature });
    },
  };
}

export function adjust(
  name: Adjustment,
  level: number,
): Change<{ control: Adjustment; level: number; value: number }> {
  return {
    async plan(context) {
      const value = await valueAt(context, name, level);
      const plan = planControls(context, [control(name, value)], { control: name, level, value });
      const isIdle =
        name === 'gain' && (await context.camera.control('exposureMode')) !== ExposureMode.manual;
      return { ...plan, notes: isIdle ? ['Gain has an effect only under manual exposure.'] : [] };
    },
  };
}
