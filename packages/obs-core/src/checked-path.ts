import { existsSync } from 'node:fs';
import { posix, win32 } from 'node:path';
import { expandHome, Failure, unquoted } from '@streamcrew/safety';
import { type ObsInfo, sharesOurFiles } from './connection/client.ts';

/** OBS accepts any path, and shows nothing for a wrong one. */
export function checkedPath(given: string, obs: ObsInfo): string {
  const path = sharesOurFiles(obs) ? expandHome(unquoted(given)) : unquoted(given);
  if (!(obs.platform === 'windows' ? win32 : posix).isAbsolute(path)) {
    throw new Failure('bad_arguments', `Give a full path on the computer that runs OBS, not "${given}".`);
  }
  if (sharesOurFiles(obs) && !existsSync(path)) {
    throw new Failure(
      'not_found',
      `There is no file ${path}. To use a path that only OBS can see, use obs_apply's settings or obs_batch.`,
    );
  }
  return path;
}
