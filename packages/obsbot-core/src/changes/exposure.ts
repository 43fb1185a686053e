import { clamp } from '@streamcrew/safety';
import { command, type Exposure, ExposureMode } from '../protocol/commands.ts';
import { control, type ControlWrite } from '../protocol/controls.ts';
import { QUERIES } from '../protocol/queries.ts';
import { setting } from '../protocol/settings.ts';
import {
  type Change,
  type Context,
  notConfirmed,
  type Plan,
  readBackStatus,
  vendorStatus,
  watch,
} from './change.ts';
import { planControls } from './levels.ts';

/** The camera snaps to a shutter step: 700 becomes 667. */
const SNAP_TOLERANCE = 0.2;
const STANDARD_WRITE_MS = 700;
/** Times are in tenths of a millisecond. */
const ONE_FRAME_AT_30_FPS = 334;

export type Metering = 'global' | 'face';

export function exposureAuto(priority?: Metering): Change<{ mode: 'auto'; priority?: Metering }> {
  return {
    async plan(context) {
      if (priority) vendorStatus(context);
      const plan = await planExposure(context, undefined);
      return {
        ...plan,
        writes: priority ? [...plan.writes, setting.faceMetering(priority === 'face')] : plan.writes,
        async confirm() {
          await plan.confirm();
          if (priority) await readBackStatus(context, 'faceAe', priority === 'face');
          return { mode: 'auto', priority };
        },
      };
    },
  };
}

/** Levels from 0 to 100 are logarithmic, as light is: on a Tiny 2, 50 is 5 ms and 74 is a whole frame. */
export function exposureManual(
  wanted: { level: number } | { shutterMs: number },
): Change<{ mode: 'manual'; level: number; raw: number; shutterMs: number }> {
  return {
    async plan(context) {
      const { camera, status } = context;
      const range = status
        ? await camera.link.query(QUERIES.exposureRange)
        : await camera.range('exposureTime');
      const min = Math.max(range.min, 1);
      const span = Math.log(range.max / min);
      const exact = 'level' in wanted ? min * Math.exp((span * wanted.level) / 100) : wanted.shutterMs * 10;
      const time = clamp(Math.round(exact), min, range.max);

      const plan = await planExposure(context, time);
      if (time > ONE_FRAME_AT_30_FPS)
        plan.notes.push('That is longer than a frame at 30 fps, so the video will stutter.');
      return {
        ...plan,
        async confirm() {
          const raw = await plan.confirm();
          const level = Math.round((Math.log(raw / min) / span) * 100);
          return { mode: 'manual', level, raw, shutterMs: raw / 10 };
        },
      };
    },
  };
}

/** With no time, automatic. Confirms with the time that the camera then has. */
async function planExposure(
  context: Context,
  time: number | undefined,
): Promise<Plan<number> & { notes: string[] }> {
  const writes =
    time === undefined
      ? [control('exposureMode', ExposureMode.auto)]
      : [control('exposureMode', ExposureMode.manual), control('exposureTime', time)];
  const notes: string[] = [];
  if (!context.status) return { ...planControls(context, writes, time ?? 0), notes };

  const before = await context.camera.link.query(QUERIES.exposure);
  const wanted = { isAuto: time === undefined, time: time ?? clamp(before.time, 1, 2500) };
  return {
    writes,
    notes,
    async confirm() {
      const actual = await settle(context, { before, wanted, writes, notes });
      if (time !== undefined) context.camera.shutterSteps.set(time, actual.time);
      return actual.time;
    },
  };
}

interface Attempt {
  before: Exposure;
  wanted: Exposure;
  writes: ControlWrite[];
  notes: string[];
}

/**
 * Reports differ on whether the standard controls work, and on which way round the vendor's mode byte is.
 * So the standard way goes first, the vendor's follows only if nothing moved, and each is checked by the other.
 */
async function settle(context: Context, { before, wanted, writes, notes }: Attempt): Promise<Exposure> {
  const { camera } = context;
  const step = camera.shutterSteps.get(wanted.time);
  // A time that is near but has not changed may be what an ignored write left behind.
  const hasTime = ({ time }: Exposure): boolean =>
    wanted.isAuto ||
    time === wanted.time ||
    time === step ||
    (time !== before.time && Math.abs(time - wanted.time) <= wanted.time * SNAP_TOLERANCE);
  const isWanted = (exposure: Exposure): boolean => exposure.isAuto === wanted.isAuto && hasTime(exposure);
  const read = (): Promise<Exposure> => camera.link.query(QUERIES.exposure);

  let actual = await watch(context, read, isWanted, STANDARD_WRITE_MS);
  const hasMoved = actual.isAuto !== before.isAuto || (!wanted.isAuto && actual.time !== before.time);
  const needsVendor = !isWanted(actual) && !(hasMoved && hasTime(actual));
  if (needsVendor) {
    await camera.link.send(command.exposure(wanted));
    // If its mode byte is the other way round, that has set the wrong mode. No read can tell, since Linux
    // answers the standard one from a cache, so the standard writes are sent again, even after a cancel.
    const vendor = await watch(context, read, isWanted).finally(() => camera.link.send(...writes));
    actual = await watch(context, read, (now) => !isWanted(now), STANDARD_WRITE_MS);
    if (isWanted(vendor) && !hasTime(actual)) {
      // Windows writes only powers of two. Its writes work, then, and the mode byte that they left is right.
      await camera.link.send(command.exposure({ isAuto: actual.isAuto, time: wanted.time }));
      actual = await watch(context, read, hasTime);
    }
    if (!isWanted(vendor) || !hasTime(actual)) {
      const advice = wanted.isAuto ? '' : 'If the times are close, it may have no nearer shutter step.';
      throw notConfirmed('the exposure', wanted, isWanted(vendor) ? actual : vendor, advice);
    }
  }

  const isStandardAuto = (await camera.control('exposureMode')) !== ExposureMode.manual;
  if (actual.isAuto !== wanted.isAuto || isStandardAuto !== wanted.isAuto) {
    notes.push(
      'Mismatch: the standard control and the vendor query disagree on the mode. Check the picture.',
    );
  } else if (needsVendor) {
    notes.push('The standard control did not set it, so the vendor command was sent.');
  }
  return actual;
}
