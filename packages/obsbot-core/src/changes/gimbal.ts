import { clamp } from '@streamcrew/safety';
import type { Camera } from '../camera.ts';
import type { Write } from '../link.ts';
import { distance, type Pose, withinLimits } from '../optics.ts';
import { command } from '../protocol/commands.ts';
import { ARCSECONDS } from '../protocol/controls.ts';
import { type Change, type Context, type Plan, trackingNotes } from './change.ts';
import { type Arrival, followMove, standardMove } from './motion.ts';

export interface MoveOptions {
  /** False returns as soon as the gimbal is seen to be under way. */
  wait?: boolean;
}

export type Moved = Pose & Arrival & { roll: number; clamped: boolean };

export function move(wanted: Pose, options: MoveOptions & { roll?: number } = {}): Change<Moved> {
  return {
    whenAsleep: 'wake',
    plan: (context) =>
      planMove(context, wanted, options, (target) =>
        command.move(target, clamp(options.roll ?? 0, -180, 180)),
      ),
  };
}

export function recenter(options: MoveOptions = {}): Change<Moved> {
  return {
    whenAsleep: 'wake',
    plan: (context) => planMove(context, { yaw: 0, pitch: 0 }, options, command.recenter),
  };
}

async function planMove(
  context: Context,
  wanted: Pose,
  { wait = true, roll = 0 }: MoveOptions & { roll?: number },
  vendorWrite: (target: Pose) => Write,
): Promise<Plan<Moved>> {
  const { camera } = context;
  const { isSupported } = camera.model;
  const target = isSupported ? withinLimits(wanted) : await withinStandardRange(camera, withinLimits(wanted));
  const from = await camera.pose();
  return {
    writes: [isSupported ? vendorWrite(target) : standardMove(target)],
    notes: trackingNotes(context),
    confirm: async () => ({
      ...target,
      roll,
      clamped: distance(target, wanted) > (isSupported ? 0 : 0.5),
      ...(await followMove(context, from, target, wait)),
    }),
  };
}

/** The standard control takes whole degrees. */
async function withinStandardRange(camera: Camera, { yaw, pitch }: Pose): Promise<Pose> {
  const [pan, tilt] = [await camera.range('panTilt', 0), await camera.range('panTilt', 1)];
  return {
    yaw: Math.round(clamp(yaw, pan.min / ARCSECONDS, pan.max / ARCSECONDS)),
    pitch: Math.round(clamp(pitch, -tilt.max / ARCSECONDS, -tilt.min / ARCSECONDS)),
  };
}
