// Following the gimbal and the zoom until they rest, and stopping them.
import { clamp, Failure, messageOf } from '@streamcrew/safety';
import { round } from '../numbers.ts';
import { distance, magnificationOf, type Pose } from '../optics.ts';
import { ARCSECONDS, control, type ControlWrite } from '../protocol/controls.ts';
import type { Status } from '../protocol/status.ts';
import { type Context, isTracking, notConfirmed, watch } from './change.ts';

/** In degrees. The reading itself flickers by a tenth. */
const STILL = 0.15;
const CLOSE_ENOUGH = 1;
/** In degrees a second: half of what the gimbal manages. */
const SLOWEST_TRAVEL = 25;
const START_MS = 3000;
const LONGEST_MOVE_MS = 8000;
/** End to end takes 2.4 s, and the status can lag. */
const LONGEST_ZOOM_MS = 4500;
const STOP_TRIES = 3;
const COAST_MS = 400;

export interface Arrival {
  position: Pose;
  arrived: boolean;
}

export interface ZoomReading {
  magnification: number;
  settled: boolean;
}

function isStill(pose: Pose, previous: Pose | undefined): boolean {
  return previous !== undefined && distance(pose, previous) < STILL;
}

export async function restingPose(context: Context, timeoutMs = LONGEST_MOVE_MS): Promise<Pose | undefined> {
  let isResting = false;
  const read = (): Promise<Pose> => context.camera.pose();
  const pose = await watch(context, read, (now, before) => (isResting = isStill(now, before)), timeoutMs);
  return isResting ? pose : undefined;
}

export async function steadyPose(context: Context): Promise<Pose> {
  const pose = await restingPose(context);
  if (pose) return pose;
  throw new Failure(
    'camera_moving',
    'The gimbal does not come to rest. Switch tracking off, then try again.',
  );
}

export function standardMove({ yaw, pitch }: Pose): ControlWrite {
  return control('panTilt', yaw * ARCSECONDS, -pitch * ARCSECONDS);
}

/** Stopping is the one write that is repeated, because it can do no harm. */
export async function halt(caller: Context): Promise<Pose> {
  const context = { ...caller, signal: undefined };
  const { camera } = context;
  let cause = 'it is still moving';
  for (let attempt = 1; attempt <= STOP_TRIES; attempt += 1) {
    try {
      if (context.status) await camera.link.stopGimbal();
      else await camera.link.send(standardMove(await camera.pose()));
      const resting = await restingPose(context, COAST_MS);
      // A tracking camera never rests.
      const position =
        resting ?? (attempt === STOP_TRIES && isTracking(context) ? await camera.pose() : undefined);
      if (!position) continue;
      await camera.link.stopOnDeath(false);
      return position;
    } catch (error) {
      cause = messageOf(error);
    }
  }
  throw new Failure('not_confirmed', `The gimbal was told to stop, but was not seen to (${cause}).`, {
    stopped: false,
  });
}

/** Holds the zoom where it is, unless it has reached `goalPercent`. */
export async function haltZoom({ camera }: Context, goalPercent: number): Promise<void> {
  const { zoomPercent } = await camera.status();
  if (zoomPercent !== goalPercent) await camera.link.send(control('zoom', zoomPercent));
}

/** Waits for `following`, and runs `stop` if the call is cancelled or interrupted meanwhile. */
export async function orStop<T>(
  { signal }: Context,
  following: Promise<T>,
  stop: () => Promise<unknown>,
): Promise<T> {
  try {
    return await following;
  } catch (error) {
    if (signal?.aborted) await stop();
    throw error;
  }
}

/** Confirms a move: that it has ended at `target` or, without `wait`, that it is under way. */
export async function followMove(
  context: Context,
  from: Pose,
  target: Pose,
  wait: boolean,
): Promise<Arrival> {
  // Tracking takes the gimbal back before it can arrive, which the caller has been told.
  const awaitsArrival = wait && !isTracking(context);
  // A short move must not count as done before it has begun. The standard control can read a degree short.
  const tolerance = context.status
    ? clamp(distance(from, target) / 2, 2 * STILL, CLOSE_ENOUGH)
    : CLOSE_ENOUGH;
  const isThere = (pose: Pose): boolean => distance(pose, target) <= tolerance;
  const isUnderWay = (pose: Pose): boolean => distance(pose, target) < distance(from, target) - STILL;

  const following = watch(
    context,
    () => context.camera.pose(),
    (now, before) => (awaitsArrival ? isThere(now) && isStill(now, before) : isThere(now) || isUnderWay(now)),
    START_MS + (awaitsArrival ? (distance(from, target) / SLOWEST_TRAVEL) * 1000 : 0),
  );
  const position = await orStop(context, following, () => halt(context));
  const arrived = isThere(position);
  if (arrived || isTracking(context) || (!wait && isUnderWay(position))) return { position, arrived };
  throw notConfirmed('the position', target, position, 'Check that nothing is in the way of the gimbal.');
}

/** A zoom that ends elsewhere is reported, not thrown: the picture is still usable. */
export async function followZoom(
  context: Context,
  zoomPercent: number,
  notes: string[],
  timeoutMs = LONGEST_ZOOM_MS,
): Promise<ZoomReading> {
  const isNear = (status: Status): boolean => Math.abs(status.zoomPercent - zoomPercent) <= 1;
  const following = watch(
    context,
    () => context.camera.status(),
    // It may only be passing through, so it has to rest there too.
    (now, before) => isNear(now) && now.zoomPercent === before?.zoomPercent,
    timeoutMs,
  );
  const status = await orStop(context, following, () => haltZoom(context, zoomPercent));
  if (!isNear(status)) notes.push(`Mismatch: the zoom reads ${status.zoomPercent}%, not ${zoomPercent}%.`);
  return { magnification: round(magnificationOf(status)), settled: isNear(status) };
}
