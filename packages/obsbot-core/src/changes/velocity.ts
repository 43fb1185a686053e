import { Failure, messageOf } from '@streamcrew/safety';
import { clamp } from '../numbers.ts';
import { distance, LIMITS, type Pose, withinLimits } from '../optics.ts';
import { command, MAX_SPEED } from '../protocol/commands.ts';
import {
  type Change,
  type Context,
  isTracking,
  notConfirmed,
  pause,
  trackingNotes,
  vendorStatus,
} from './change.ts';
import { restingPose } from './motion.ts';

export const MAX_TURN_MS = 10_000;
/** Room for a late timer and for braking, before the lowest safe pitch. */
const BRAKING_MS = 100;
const STOP_TRIES = 3;
const COAST_MS = 400;
/** In degrees: less than this proves nothing about a direction. */
const NOTICEABLE = 1;

export interface Turned extends Pose {
  stopped: true;
  position: Pose;
}

/** Turns at a speed in degrees a second, then stops: on time, on cancel, and if this process dies. */
export function turn(wantedSpeed: Pose, wantedMs: number): Change<Turned> {
  const speed = {
    yaw: clamp(wantedSpeed.yaw, -MAX_SPEED, MAX_SPEED),
    pitch: clamp(wantedSpeed.pitch, -MAX_SPEED, MAX_SPEED),
  };
  return {
    async plan(context) {
      vendorStatus(context);
      const { link } = context.camera;
      const from = await context.camera.pose();
      const roomMs =
        speed.pitch > 0 ? ((LIMITS.pitch.max - from.pitch) / speed.pitch) * 1000 - BRAKING_MS : Infinity;
      if (roomMs <= 0) {
        throw new Failure(
          'out_of_reach',
          `That would tilt past ${LIMITS.pitch.max}° down. Use less speed, or a move.`,
        );
      }
      const durationMs = Math.min(wantedMs, MAX_TURN_MS, roomMs);
      const notes = trackingNotes(context);
      if (roomMs < wantedMs)
        notes.push(`Cut to ${Math.round(roomMs)} ms, to stay above ${LIMITS.pitch.max}° down.`);

      return {
        writes: [command.velocity(speed), command.stop()],
        sendsItself: true,
        notes,
        async confirm() {
          await link.stopOnDeath(true);
          let position: Pose;
          try {
            const sentAt = await link.send(command.velocity(speed));
            await pause(Math.max(0, sentAt + durationMs - performance.now()), context.signal);
          } finally {
            position = await halt({ ...context, signal: undefined });
          }
          if (!isTracking(context)) checkDirection(from, position, speed, durationMs);
          return { ...speed, stopped: true, position };
        },
      };
    },
  };
}

/** Stopping is the one write that is repeated, because it can do no harm. */
async function halt(context: Context): Promise<Pose> {
  const { camera } = context;
  let cause = 'it is still moving';
  for (let attempt = 1; attempt <= STOP_TRIES; attempt += 1) {
    try {
      await camera.link.stopGimbal();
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

function checkDirection(from: Pose, actual: Pose, speed: Pose, durationMs: number): void {
  const expected = withinLimits({
    yaw: Math.round(from.yaw + (speed.yaw * durationMs) / 1000),
    pitch: Math.round(from.pitch + (speed.pitch * durationMs) / 1000),
  });
  const progress =
    (actual.yaw - from.yaw) * (expected.yaw - from.yaw) +
    (actual.pitch - from.pitch) * (expected.pitch - from.pitch);
  if (distance(from, expected) > NOTICEABLE && progress <= 0)
    throw notConfirmed('the position', expected, actual);
}
