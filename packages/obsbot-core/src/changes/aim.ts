import { Failure } from '@streamcrew/safety';
import type { VideoSource } from '../capture/video.ts';
import { round } from '../numbers.ts';
import {
  type Box,
  distance,
  fitBox,
  isCropped,
  magnificationOf,
  MAX_MAGNIFICATION,
  type Point,
  type Pose,
  poseToward,
  type Shot,
  type Size,
  withinLimits,
} from '../optics.ts';
import { command } from '../protocol/commands.ts';
import { control } from '../protocol/controls.ts';
import type { Status } from '../protocol/status.ts';
import { type Change, type Context, pause, throwIfCancelled, vendorStatus } from './change.ts';
import type { MoveOptions } from './gimbal.ts';
import { type Arrival, followMove, followZoom, steadyPose, type ZoomReading } from './motion.ts';

const ASPECT_TOLERANCE = 0.02;
const ZOOM_CHECK_MS = 80;

export interface Aimed extends Arrival {
  target: Pose;
  /** Before clamping. */
  offset: { dYaw: number; dPitch: number };
  /** Where the camera pointed before. */
  current: Pose;
  clamped: boolean;
  fovMode: Status['fovMode'];
}

export interface Fitted extends Arrival, ZoomReading {
  target: Pose;
  ratio: number;
  clamped: boolean;
}

export interface AimOptions {
  /** Where the picture came from. Any but `device` is taken to show what the camera sees now. */
  source?: VideoSource;
}

/** Centres a pixel of the last snapshot or, if this process took none, of what the camera sees now. */
export function aimAtPixel(
  pixel: Point,
  frame: Size,
  { wait = true, source }: MoveOptions & AimOptions = {},
): Change<Aimed> {
  checkInside({ ...pixel, width: 0, height: 0 }, frame, 'pixel');
  return {
    async plan(context) {
      const { shot, from, notes } = await readShot(context, frame, source);
      const wanted = poseToward(pixel, shot);
      const target = rounded(withinLimits(wanted));
      return {
        writes: [command.move(target)],
        notes,
        confirm: async () => ({
          target,
          offset: { dYaw: round(wanted.yaw - from.yaw, 3), dPitch: round(wanted.pitch - from.pitch, 3) },
          current: rounded(from),
          clamped: isOutOfReach(wanted),
          fovMode: vendorStatus(context).fovMode,
          ...(await followMove(context, from, target, wait)),
        }),
      };
    },
  };
}

/** Centres a box and zooms as far as keeps all of it, and its margin, in view. */
export function zoomToFit(box: Box, frame: Size, margin = 0.1, { source }: AimOptions = {}): Change<Fitted> {
  checkInside(box, frame, 'box');
  if (box.width <= 0 || box.height <= 0) throw new Failure('bad_arguments', 'The box has no area.');
  return {
    async plan(context) {
      const { shot, from, notes } = await readShot(context, frame, source);
      const fit = fitBox(box, margin, shot);
      const target = rounded(withinLimits(fit.pose));
      const [aim, zoom] = [command.move(target), control('zoom', fit.zoomPercent)];
      if (!fit.isWhole) notes.push('Part of the box is out of view even with no zoom.');
      return {
        writes: [aim, zoom],
        sendsItself: true,
        notes,
        async confirm() {
          // Zooming on the way would show viewers a close-up of whatever lies between.
          await context.camera.link.send(aim);
          const arrival = await followMove(context, from, target, true);
          throwIfCancelled(context.signal);
          await context.camera.link.send(zoom);
          return {
            target,
            ratio: round(1 + fit.zoomPercent / 100),
            clamped: isOutOfReach(fit.pose) || fit.magnification < 1 || fit.magnification > MAX_MAGNIFICATION,
            ...arrival,
            ...(await followZoom(context, fit.zoomPercent, notes)),
          };
        },
      };
    },
  };
}

function checkInside({ x, y, width, height }: Box, frame: Size, what: string): void {
  const size = `${frame.width}x${frame.height}`;
  if (Math.abs(frame.width / frame.height - 16 / 9) > ASPECT_TOLERANCE) {
    throw new Failure('bad_arguments', `Aiming needs a whole 16:9 picture, and ${size} is not one.`);
  }
  if (x < 0 || y < 0 || x + width > frame.width || y + height > frame.height) {
    throw new Failure('bad_arguments', `The ${what} is outside the ${size} frame.`);
  }
}

/** How the caller's picture was taken, and where the camera points now. */
async function readShot(
  context: Context,
  frame: Size,
  source: VideoSource = 'device',
): Promise<{ shot: Shot; from: Pose; notes: string[] }> {
  const { camera } = context;
  const earlier = vendorStatus(context);
  await pause(ZOOM_CHECK_MS, context.signal);
  const status = await camera.status();
  if (status.zoomPercent !== earlier.zoomPercent) throw cannotAim('The zoom is still moving.');
  if (status.aiMode === 'unknown') throw cannotAim('The camera is switching its tracking mode.');
  if (status.aiMode !== 'no-tracking') {
    throw cannotAim(
      'Tracking is on and would undo the aim: switch it off (obsbot_ai_track with enabled: false).',
    );
  }
  const magnification = magnificationOf(status);
  if (status.fovMode === 'unknown' || magnification > MAX_MAGNIFICATION) {
    throw cannotAim('The field of view is unknown: set it (obsbot_image_fov or obsbot_zoom_uvc).');
  }

  const { model } = camera;
  const picture = source === 'device' ? camera.lastPicture : undefined;
  if (picture === 'in motion') throw cannotAim('The camera was moving during its last snapshot.');
  const from = await steadyPose(context);
  const shot = { ...(picture ?? { ...from, magnification, fps: status.fps, mirror: status.mirror }), frame };
  const hasChanged = distance(shot, from) >= 1 || shot.magnification !== magnification;
  const notes = [
    hasChanged && 'The camera had moved or zoomed since its last snapshot. The aim goes by that snapshot.',
    isCropped(shot.fps) && `Allowed for the tighter picture at ${shot.fps} fps.`,
    !model.hasKnownOptics && `The lens of the ${model.name} is unmeasured, so the Tiny 2's is assumed.`,
  ].filter((note) => typeof note === 'string');
  return { shot, from, notes };
}

function cannotAim(why: string): Failure {
  return new Failure('cannot_aim', `${why} Take a new snapshot, then aim again.`);
}

const rounded = ({ yaw, pitch }: Pose): Pose => ({ yaw: round(yaw, 3), pitch: round(pitch, 3) });
const isOutOfReach = (pose: Pose): boolean => distance(pose, withinLimits(pose)) > 0;
