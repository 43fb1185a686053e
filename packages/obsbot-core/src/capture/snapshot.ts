import { errorCode, Failure, messageOf } from '@streamcrew/safety';
import { asleep } from '../camera.ts';
import type { Cameras, Outcome, Target } from '../cameras.ts';
import type { Pose, Size } from '../optics.ts';
import type { Device } from '../transport/transport.ts';
import { sizeOfJpeg } from './jpeg.ts';
import { CAPTURE_FPS, type StillOptions, type VideoSource } from './video.ts';

/** A picture from a program that has the camera's video, or why it gave none. */
export type Borrowed = { jpeg: Buffer; via: string; note?: string } | { whyNot: string };

export interface SnapshotOptions extends Omit<StillOptions, 'signal'> {
  source: VideoSource;
  /** Asked first, so that the video is never taken from a program that is using it. */
  borrow?: (device: Device, options: StillOptions) => Promise<Borrowed>;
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
    return { ...cameras.outcome(), ...sizeOfJpeg(picture.jpeg), source, ...picture };
  }

  return cameras.read(async ({ camera, status }) => {
    // Starting the video would wake it, and a parked lens is its owner's privacy.
    if (status?.awake === false) throw asleep('its lens is parked');
    const borrowed = await borrow?.(camera.device, still);
    const isBorrowed = borrowed !== undefined && 'jpeg' in borrowed;
    const picture = isBorrowed
      ? borrowed
      : await grab(camera.device).catch((error: unknown) => {
          throw new Failure(
            errorCode(error) ?? 'internal',
            `${messageOf(error)} ${borrowed?.whyNot ?? ''}`.trim(),
          );
        });

    const position = status && (await camera.pose().catch(() => undefined));
    camera.lastPicture = status &&
      position && {
        pose: position,
        zoomPercent: status.zoomPercent,
        fps: isBorrowed ? status.fps : CAPTURE_FPS,
      };
    return { ...sizeOfJpeg(picture.jpeg), source, ...picture, position };
  }, target);
}
