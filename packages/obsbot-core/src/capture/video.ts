import type { Writable } from 'node:stream';

export const VIDEO_SOURCES = ['device', 'virtual', 'ndi'] as const;
export type VideoSource = (typeof VIDEO_SOURCES)[number];

/** The one rate for snapshots, recordings and previews, so that all are framed alike. */
export const CAPTURE_FPS = 30;

export interface StillOptions {
  /** The longest edge, in pixels. */
  resolution: number;
  /** From 1 to 100. */
  quality: number;
  /** How long to let exposure and focus settle once the video has started. */
  settleMs: number;
  signal?: AbortSignal;
}

/** How ffmpeg or ffplay opens a video. */
export interface Input {
  args: string[];
  /** Writes the video to the program's stdin, until that is closed. */
  feed?(stdin: Writable): void;
}

export interface Video {
  /** A JPEG. */
  still(options: StillOptions): Promise<Buffer>;
  input(options: { audio: boolean }): Promise<Input>;
}
