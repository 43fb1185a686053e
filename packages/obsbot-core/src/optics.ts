import { clamp, Failure } from '@streamcrew/safety';
import type { Status } from './protocol/status.ts';

/** In degrees. Yaw counts to the camera's own left, and pitch downwards. */
export interface Pose {
  yaw: number;
  pitch: number;
}

export interface View extends Pose {
  magnification: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

/** `x` and `y` are its top left corner. */
export interface Box extends Point, Size {}

/** How a picture was taken. */
export interface Shot extends View {
  frame: Size;
  fps: number;
  mirror: boolean;
}

/** The gimbal reaches 90 down, but near 75 a Tiny 2 Lite takes it for a request to sleep. */
export const LIMITS = { yaw: { min: -150, max: 150 }, pitch: { min: -90, max: 70 } };
export const MAX_MAGNIFICATION = 4;

export const FOV_STEPS = {
  wide: { zoomPercent: 0, magnification: 1 },
  medium: { zoomPercent: 5, magnification: 1.1506 },
  narrow: { zoomPercent: 15, magnification: 1.47073 },
};

const RADIANS = Math.PI / 180;
const MAGNIFICATION_PER_POINT = 0.03;
const HALF_WIDTH_AT_WIDE = Math.tan(33.5 * RADIANS);
/** Measured: the picture is a little less tall than square pixels would make it. */
const VERTICAL_CORRECTION = 0.957;
const CROP_AT_60_FPS = 1.214;
/** How far off the gimbal may come to rest, which a fitted box has to survive. */
const POINTING_SLACK = Math.tan(0.15 * RADIANS);

/** A direction as seen from the lens. */
interface Ray {
  right: number;
  down: number;
  forward: number;
}

const magnificationAt = (zoomPercent: number): number => 1 + MAGNIFICATION_PER_POINT * zoomPercent;
export const zoomPercentFor = (magnification: number): number =>
  (magnification - 1) / MAGNIFICATION_PER_POINT;

export function magnificationOf({ fovMode, zoomPercent }: Pick<Status, 'fovMode' | 'zoomPercent'>): number {
  const step = fovMode === 'custom' || fovMode === 'unknown' ? undefined : FOV_STEPS[fovMode];
  return step?.zoomPercent === zoomPercent ? step.magnification : magnificationAt(zoomPercent);
}

export const isCropped = (fps: number): boolean => fps > 30;

export function withinLimits({ yaw, pitch }: Pose): Pose {
  return {
    yaw: clamp(yaw, LIMITS.yaw.min, LIMITS.yaw.max),
    pitch: clamp(pitch, LIMITS.pitch.min, LIMITS.pitch.max),
  };
}

/** The larger of the two axes' differences, which is what a move takes its time from. */
export function distance(a: Pose, b: Pose): number {
  return Math.max(Math.abs(a.yaw - b.yaw), Math.abs(a.pitch - b.pitch));
}

/** The pose that centres a pixel, whether or not the gimbal reaches it. */
export function poseToward(pixel: Point, shot: Shot): Pose {
  const { right, down, forward } = tilted(rayThrough(pixel, shot), shot.pitch);
  if (forward < 0) {
    throw new Failure(
      'out_of_reach',
      'That point lies past straight up or down. Turn the camera round first.',
    );
  }
  return {
    yaw: shot.yaw - Math.atan2(right, forward) / RADIANS,
    pitch: Math.atan2(down, Math.hypot(right, forward)) / RADIANS,
  };
}

export interface Fit {
  /** Centres the box, whether or not the gimbal reaches it. */
  pose: Pose;
  /** What the margin asks for, whether or not the zoom reaches it. */
  magnification: number;
  zoomPercent: number;
  /** False if part of the box is out of view even with no zoom. */
  isWhole: boolean;
}

export function fitBox(box: Box, margin: number, shot: Shot): Fit {
  const pose = poseToward({ x: box.x + box.width / 2, y: box.y + box.height / 2 }, shot);
  const growth = Math.min(shot.frame.width / box.width, shot.frame.height / box.height);
  const magnification = (shot.magnification * growth) / (1 + margin);
  // A tilted camera that turns also rolls the picture, and a limit leaves the box off centre.
  const tightest = tightestHolding(box, shot, withinLimits(pose));
  const points = Math.min(Math.round(zoomPercentFor(magnification)), Math.floor(zoomPercentFor(tightest)));
  return { pose, magnification, zoomPercent: clamp(points, 0, 100), isWhole: tightest > 0.99 };
}

/** The greatest magnification at which all corners of the box are in view from `pose`. */
function tightestHolding(box: Box, shot: Shot, pose: Pose): number {
  const half = halfView({ ...shot, magnification: 1 });
  const corners = [box.x, box.x + box.width].flatMap((x) =>
    [box.y, box.y + box.height].map((y) => ({ x, y })),
  );
  return Math.min(
    ...corners.map((corner) => {
      const level = tilted(rayThrough(corner, shot), shot.pitch);
      const { right, down, forward } = tilted(turned(level, pose.yaw - shot.yaw), -pose.pitch);
      if (forward <= 0) return 0;
      const reach = (offset: number): number => Math.abs(offset / forward) + POINTING_SLACK;
      return Math.min(half.width / reach(right), half.height / reach(down));
    }),
  );
}

/** Half the picture's size on a plane at distance 1. */
function halfView({ magnification, fps, frame }: Shot): Size {
  const width = HALF_WIDTH_AT_WIDE / (magnification * (isCropped(fps) ? CROP_AT_60_FPS : 1));
  return { width, height: width * (frame.height / frame.width) * VERTICAL_CORRECTION };
}

function rayThrough({ x, y }: Point, shot: Shot): Ray {
  const half = halfView(shot);
  return {
    right: ((2 * x) / shot.frame.width - 1) * half.width * (shot.mirror ? -1 : 1),
    down: ((2 * y) / shot.frame.height - 1) * half.height,
    forward: 1,
  };
}

/** A ray of a camera pitched down by `degrees`, as a level camera sees it. */
function tilted({ right, down, forward }: Ray, degrees: number): Ray {
  const [sin, cos] = [Math.sin(degrees * RADIANS), Math.cos(degrees * RADIANS)];
  return { right, down: forward * sin + down * cos, forward: forward * cos - down * sin };
}

/** A ray of a level camera, after that camera has turned left by `degrees`. */
function turned({ right, down, forward }: Ray, degrees: number): Ray {
  const [sin, cos] = [Math.sin(degrees * RADIANS), Math.cos(degrees * RADIANS)];
  return { right: right * cos + forward * sin, down, forward: forward * cos - right * sin };
}
