import { imageMeta } from 'image-meta';
import type { Size } from '../optics.ts';

const START = 0xffd8;
const END = 0xffd9;

/** The camera's first frames can be cut short. Whole ones may be padded with zeros. */
export function isWholeJpeg(bytes: Buffer): boolean {
  const last = bytes.findLastIndex(Boolean);
  return last > 2 && bytes.readUInt16BE(0) === START && bytes.readUInt16BE(last - 1) === END;
}

export function sizeOfJpeg(bytes: Buffer): Size {
  const { width, height } = imageMeta(bytes);
  return { width, height };
}

/** ffmpeg's output options for one JPEG on stdout. Its own scale runs from 2, the best, to 31. */
export function jpegOutput(quality: number): string[] {
  const scale = Math.round(2 + 29 * ((100 - quality) / 99) ** 1.5);
  return [
    '-frames:v',
    '1',
    '-c:v',
    'mjpeg',
    '-pix_fmt',
    'yuvj420p',
    '-q:v',
    String(scale),
    '-f',
    'image2pipe',
    'pipe:1',
  ];
}
