// The simulator's picture. ffmpeg paints a panorama and its v360 filter does the projection, so that none of
// the driver's aiming maths is in it.
import { At, type Body, SUBJECT } from './body.ts';

const PIXELS_PER_DEGREE = 10;
/** In degrees, at 30 fps with no zoom. */
const WIDE = { horizontal: 67, vertical: 39.22 };
const CROP_AT_60_FPS = 1.214;

/** Small squares on the walls, to aim at. */
export const MARKERS = {
  red: { yaw: 18, pitch: -9, color: '0xff0000' },
  green: { yaw: -75, pitch: -32, color: '0x00ff00' },
  blue: { yaw: 100, pitch: 38, color: '0x0000ff' },
};
const MARKER_DEGREES = 2;

type Patch = [color: string, yaw: number, pitch: number, width: number, height: number];

/** Back to front, each by its centre. */
const ROOM: Patch[] = [
  ['0xe8e4dc', 0, -67, 360, 46], // ceiling
  ['0x8a7560', 0, 58, 360, 64], // floor
  ['0x6b5a4a', -110, 2, 24, 48], // door
  ['0xf4f4f0', 55, -10, 34, 28], // window
  ['0xa9c8dc', 55, -10, 31, 25],
  ['0xfafafa', 8, -8, 30, 17], // whiteboard
  ['0x5c7a5a', -50, 12, 9, 20], // plant
  ['0x40506a', SUBJECT.yaw, SUBJECT.pitch + 14, 15, 19], // person
  ['0xd2a888', SUBJECT.yaw, SUBJECT.pitch, 7, 9],
  ['0x5a4636', -10, 27, 70, 12], // desk
  ...Object.values(MARKERS).map(({ color, yaw, pitch }): Patch => [
    color,
    yaw,
    pitch,
    MARKER_DEGREES,
    MARKER_DEGREES,
  ]),
];

const px = (degrees: number): number => Math.round(degrees * PIXELS_PER_DEGREE);

const PANORAMA = [
  `color=0xc4bcae:size=${px(360)}x${px(180)}:rate=1:duration=1`,
  'format=yuv444p',
  `drawgrid=w=${px(15)}:h=${px(15)}:t=1:c=0xb0a89a`,
  ...ROOM.map(
    ([color, yaw, pitch, width, height]) =>
      `drawbox=${px(180 - yaw - width / 2)}:${px(90 + pitch - height / 2)}:${px(width)}:${px(height)}:${color}:fill`,
  ),
].join();

/** A filter graph whose one frame is what the camera sees now. */
export function viewOf({ yaw, pitch, zoom, status }: Body, width: number): string {
  const crop = (1 + (zoom.points * 3) / 100) * (status[At.fps] === 60 ? CROP_AT_60_FPS : 1);
  const narrowed = (degrees: number): number =>
    (Math.atan(Math.tan((degrees * Math.PI) / 360) / crop) * 360) / Math.PI;
  const options = {
    input: 'equirect',
    output: 'flat',
    yaw: (-yaw.angle).toFixed(3),
    pitch: (-pitch.angle).toFixed(3),
    h_fov: narrowed(WIDE.horizontal),
    v_fov: narrowed(WIDE.vertical),
    w: width,
    h: Math.round((width * 9) / 16),
  };
  const projection = Object.entries(options).map(([name, value]) => `${name}=${value}`);
  return `${PANORAMA},v360=${projection.join(':')}${status[At.mirror] ? ',hflip' : ''}`;
}
