import type { Input } from './video.ts';

const ENCODING = ['-c:v', 'libx264', '-preset', 'veryfast', '-pix_fmt', 'yuv420p', '-g', '60', '-c:a', 'aac'];
/** In fragments, so that a recording that is cut off can still be played. */
const FRAGMENTED = ['-movflags', '+frag_keyframe+empty_moov'];
/** Or a quiet picture stays in ffmpeg's buffer for a long time, and is lost with it. */
const UNBUFFERED = ['-flush_packets', '1'];
/** A line on stdout for each frame. It shows that recording has begun, and ends ffmpeg if we are killed. */
const HEARTBEAT = ['-map', '0:v', '-c', 'copy', ...UNBUFFERED, '-f', 'framecrc', 'pipe:1'];

/** For ffmpeg, which gets two outputs: the file and the heartbeat. */
export function recordingArgs(input: Input, outputPath: string, durationSec: number): string[] {
  const limit = ['-t', String(durationSec)];
  const container = /\.mkv$/i.test(outputPath) ? [] : FRAGMENTED;
  const file = [...ENCODING, ...UNBUFFERED, ...container, `file:${outputPath}`];
  return ['-v', 'error', '-n', ...input.args, ...limit, ...file, ...limit, ...HEARTBEAT];
}

/** For ffplay. */
export function previewArgs(input: Input): string[] {
  const window = ['-autoexit', '-window_title', 'OBSBOT preview'];
  return ['-v', 'error', '-stats', ...window, '-fflags', 'nobuffer', ...input.args];
}
