import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { eventually, freePort, spawnTied } from './system.ts';

/** A local RTMP server that takes one stream and writes it to `file`. */
export async function startIngest(file: string) {
  const port = await freePort();
  const server = `rtmp://127.0.0.1:${port}/live`;
  const args = ['-v', 'error', '-listen', '1', '-i', server, '-c', 'copy', '-y', file];
  const child = spawnTied('ffmpeg', args, { stdio: 'ignore' });
  // Connecting to find out would use up its one connection.
  const listening = `:${port.toString(16).toUpperCase().padStart(4, '0')} 00000000:0000 0A`;
  await eventually('ffmpeg to listen', () => readFileSync('/proc/net/tcp', 'utf8').includes(listening));
  return { server, process: child };
}

export function durationOf(file: string) {
  return Number(
    execFileSync('ffprobe', [
      '-v',
      'error',
      '-show_entries',
      'format=duration',
      '-of',
      'csv=p=0',
      file,
    ]).toString(),
  );
}

/** Makes a media file from an FFmpeg source filter, such as `sine=duration=2`. */
export function generate(file: string, source: string, ...outputOptions: string[]) {
  execFileSync('ffmpeg', ['-v', 'error', '-f', 'lavfi', '-i', source, ...outputOptions, '-y', file]);
  return file;
}
