import { Failure } from '@streamcrew/safety';
import type { Ffmpeg } from './ffmpeg.ts';
import { findInput, type Wanted } from './inputs.ts';
import { isWholeJpeg, jpegOutput } from './jpeg.ts';
import type { Input, StillOptions, Video } from './video.ts';

const GRAB_TRIES = 4;
/** NDI Webcam shows a placeholder at first. */
const NDI_START_MS = 5000;

/** Video that the OS offers, through ffmpeg. */
export class DeviceVideo implements Video {
  readonly #ffmpeg: Ffmpeg;
  readonly #wanted: Wanted;

  constructor(ffmpeg: Ffmpeg, wanted: Wanted) {
    this.#ffmpeg = ffmpeg;
    this.#wanted = wanted;
  }

  input({ audio }: { audio: boolean }): Promise<Input> {
    return findInput(this.#ffmpeg, this.#wanted, audio);
  }

  async still({ resolution, quality, settleMs, signal }: StillOptions): Promise<Buffer> {
    const { args, isMjpeg } = await findInput(this.#ffmpeg, this.#wanted, false);
    const skipMs = this.#wanted.source === 'ndi' ? Math.max(settleMs, NDI_START_MS) : settleMs;
    const settled = [...args, '-ss', String(skipMs / 1000)];
    const scaled = [
      '-vf',
      `scale=${resolution}:${resolution}:force_original_aspect_ratio=decrease`,
      ...jpegOutput(quality),
    ];
    if (!isMjpeg) return this.#ffmpeg.output([...settled, ...scaled], { signal });

    // Decoding would paint over a frame that was cut short, so it is checked as the camera sent it.
    const untouched = [...settled, '-frames:v', '1', '-c:v', 'copy', '-f', 'image2pipe', 'pipe:1'];
    for (let attempt = 0; attempt < GRAB_TRIES; attempt += 1) {
      const frame = await this.#ffmpeg.output(untouched, { signal });
      if (isWholeJpeg(frame)) {
        return this.#ffmpeg.output(['-f', 'mjpeg', '-i', 'pipe:0', ...scaled], { stdin: frame, signal });
      }
    }
    throw new Failure(
      'capture_failed',
      `The camera sent ${GRAB_TRIES} broken frames in a row. Try another USB port or cable.`,
    );
  }
}
