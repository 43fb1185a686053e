import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { extname, join, resolve } from 'node:path';
import { expandHome, Failure, unquoted } from '@streamcrew/safety';

const EXTENSIONS = ['.mp4', '.mov', '.mkv'];

/** A relative path starts at the recordings folder: the working folder is wherever a client happened to be. */
export function recordingPath(given: string | undefined): string {
  const folder = join(homedir(), 'Videos', 'OBSBOT');
  if (given === undefined) return unusedName(folder);

  const path = resolve(folder, expandHome(unquoted(given)));
  if (!EXTENSIONS.includes(extname(path).toLowerCase())) {
    throw new Failure('bad_arguments', `outputPath must end in ${EXTENSIONS.join(', ')}.`);
  }
  if (existsSync(path))
    throw new Failure('file_exists', `${path} already exists. Choose another outputPath.`);
  return path;
}

function unusedName(folder: string): string {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  const stamp = local.slice(0, 19).replaceAll(/[-:]/g, '').replace('T', '-');
  for (let count = 1; ; count += 1) {
    const path = join(folder, `obsbot-${stamp}${count > 1 ? `-${count}` : ''}.mp4`);
    if (!existsSync(path)) return path;
  }
}
