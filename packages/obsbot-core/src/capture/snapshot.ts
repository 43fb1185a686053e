import { errorCode, Failure, messageOf } from '@streamcrew/safety';
import { asleep, type Camera } from '../camera.ts';
import type { Cameras, Outcome, Target } from '../cameras.ts';
import { distance, magnificationOf, type Pose, type Size } from '../optics.ts';
import type { Status } from '../protocol/status.ts';
import type { Device } from '../transport/transport.ts';
import { type Borrow, checkSafeToOpen } from './borrowing.ts';
import { sizeOfJpeg } from './jpeg.ts';
import { CAPTURE_FPS, type StillOptions, type VideoSource } from './video.ts';

/** In degrees: more than this during a snapshot leaves it unknown where the picture was taken. */
const DRIFT = 1;

export interface SnapshotOptions extends Omit<StillOptions, 'signal'> {
  source: VideoSource;
  /** Asked first, so that the video is never taken from a program that is using it. */
  borrow?: Borrow;
}

export interface Snapshot extends Size {
  jpeg: Buffer;
  source: VideoSource;
  via: string;
  position?: Pose;
  note?: string;
}

export async function takeSnapshot(
  cameras: Cameras,
  options: SnapshotOptions,
  target: Target = {},
): Promise<Outcome & Snapshot> {
  const { source, borrow } = options;
  const still = { ...options, signal: target.signal };
  const grab = async (device?: Device): Promise<{ jpeg: Buffer; via: string }> => ({
    jpeg: await (await cameras.video(source, device)).still(still),
    via: cameras.isSimulated ? 'simulator' : 'ffmpeg',
  });
  if (source !== 'device') {
    const picture = await grab();
    cameras.forgetPictures();
    return { ...cameras.outcome(), ...sizeOfJpeg(picture.jpeg), source, ...picture };
  }

  return cameras.read(async ({ camera, status }) => {
    // Starting the video would wake it, and a parked lens is its owner's privacy.
    if (status?.awake === false) throw asleep('its lens is parked');
    const poseBefore = status && camera.pose().catch(() => undefined);
    const borrowed = await borrow?.(camera.device, still);
    const isBorrowed = borrowed !== undefined && 'jpeg' in borrowed;
    if (borrowed && !isBorrowed) checkSafeToOpen(borrowed);
    const picture = isBorrowed
      ? borrowed
      : await grab(camera.device).catch((error: unknown) => {
          throw new Failure(
            errorCode(error) ?? 'internal',
            `${messageOf(error)} ${borrowed?.whyNot ?? ''}`.trim(),
          );
        });

    const position = status && (await rememberShot(camera, status, await poseBefore, isBorrowed));
    return { ...sizeOfJpeg(picture.jpeg), source, ...picture, position };
  }, target);
}

/** Notes for later aims how the picture was taken, and returns its pose. */
async function rememberShot(
  camera: Camera,
  before: Status,
  poseBefore: Pose | undefined,
  isBorrowed: boolean,
): Promise<Pose | undefined> {
  const pose = await camera.pose().catch(() => undefined);
  const after = await camera.status().catch(() => before);
  if (!pose) camera.lastPicture = undefined;
  else if (distance(pose, poseBefore ?? pose) > DRIFT || after.zoomPercent !== before.zoomPercent) {
    camera.lastPicture = 'in motion';
  } else {
    const fps = isBorrowed ? after.fps : CAPTURE_FPS;
    camera.lastPicture = { ...pose, magnification: magnificationOf(after), mirror: after.mirror, fps };
  }
  return pose;
}
