import type { Writable } from 'node:stream';
import type { Ffmpeg } from '../capture/ffmpeg.ts';
import { jpegOutput } from '../capture/jpeg.ts';
import { CAPTURE_FPS, type Input, type StillOptions, type Video } from '../capture/video.ts';
import type { Body } from './body.ts';
import { viewOf } from './room.ts';

const STREAM = { width: 640, quality: 80 };

export class SimulatedVideo implements Video {
  readonly #ffmpeg: Ffmpeg;
  readonly #body: Body;

  constructor(ffmpeg: Ffmpeg, body: Body) {
    this.#ffmpeg = ffmpeg;
    this.#body = body;
  }

  still({ resolution, quality, signal }: StillOptions): Promise<Buffer> {
    this.#body.startVideo(CAPTURE_FPS);
    return this.#render(viewOf(this.#body, resolution), quality, signal);
  }

  async input({ audio }: { audio: boolean }): Promise<Input> {
    const pictures = ['-probesize', '32', '-f', 'mjpeg', '-framerate', String(CAPTURE_FPS), '-i', 'pipe:0'];
    const sound = audio ? ['-f', 'lavfi', '-i', 'anoisesrc=color=brown:amplitude=0.01', '-shortest'] : [];
    return { args: [...pictures, ...sound], feed: (stdin) => this.#stream(stdin) };
  }

  /** Frames leave on time, and are painted again as fast as ffmpeg can whenever the view has changed. */
  #stream(stdin: Writable): void {
    const body = this.#body;
    let shown: { view: string; jpeg: Buffer } | undefined;
    let isPainting = false;
    let dueAt: number | undefined;

    const paint = async (view: string): Promise<void> => {
      isPainting = true;
      shown = { view, jpeg: await this.#render(view, STREAM.quality) };
      isPainting = false;
    };
    const timer = setInterval(() => {
      body.isStreaming = stdin.writable;
      if (!stdin.writable) return clearInterval(timer);
      const view = viewOf(body, STREAM.width);
      if (!isPainting && view !== shown?.view) paint(view).catch(() => stdin.end());
      if (!shown) return undefined;
      for (dueAt ??= performance.now(); dueAt <= performance.now(); dueAt += 1000 / CAPTURE_FPS)
        stdin.write(shown.jpeg);
      return undefined;
    }, 1000 / CAPTURE_FPS);
    body.startVideo(CAPTURE_FPS);
  }

  #render(view: string, quality: number, signal?: AbortSignal): Promise<Buffer> {
    return this.#ffmpeg.output(['-f', 'lavfi', '-i', view, ...jpegOutput(quality)], { signal });
  }
}
