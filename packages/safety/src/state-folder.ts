import { homedir } from 'node:os';
import { resolve } from 'node:path';
import envPaths from 'env-paths';
import { valueIfSet, type Variables } from './settings.ts';

export function stateFolder(variables: Variables): string {
  const chosen = valueIfSet(variables.STREAMCREW_HOME);
  return chosen === undefined ? envPaths('streamcrew', { suffix: '' }).data : resolve(expandHome(chosen));
}

/** No shell stands between a client's settings file and us, so `~` arrives as it was typed. */
export function expandHome(path: string): string {
  return path.replace(/^~(?=$|[\\/])/, () => homedir());
}
