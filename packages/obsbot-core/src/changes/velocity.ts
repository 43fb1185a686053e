import { clamp, Failure } from '@streamcrew/safety';
import { distance, LIMITS, type Pose, withinLimits } from '../optics.ts';
import { command, MAX_SPEED } from '../protocol/commands.ts';
import { type Change, isTracking, notConfirmed, pause, trackingNotes, vendorStatus } from './change.ts';
import { halt } from './motion.ts';

export const MAX_TURN_MS = 10_000;
/** Room for a late timer and for braking, before the lowest safe pitch. */
const BRAKING_MS = 100;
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
  if (speed.yaw === 0 && speed.pitch === 0) return stop();
  return {
    whenAsleep: 'wake',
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
            position = await halt(context);
          }
          if (!isTracking(context)) checkDirection(from, position, speed, durationMs);
          return { ...speed, stopped: true, position };
        },
      };
    },
  };
}

/** Ends whatever move or zoom is being followed, and brings the gimbal to rest. */
function stop(): Change<Turned> {
  return {
    whenAsleep: 'proceed',
    interrupts: true,
    plan(context) {
      const { awake } = vendorStatus(context);
      return {
        writes: awake ? [command.stop()] : [],
        sendsItself: true,
        notes: awake ? trackingNotes(context) : [],
        async confirm() {
          const position = awake ? await halt(context) : await context.camera.pose();
          return { yaw: 0, pitch: 0, stopped: true, position };
        },
      };
    },
  };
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
