import { resolve } from 'node:path';
import envPaths from 'env-paths';
import { valueIfSet, type Variables } from './settings.ts';
import { expandHome } from './typed-paths.ts';

export function stateFolder(variables: Variables): string {
  const chosen = valueIfSet(variables.STREAMCREW_HOME);
  return chosen === undefined ? envPaths('streamcrew', { suffix: '' }).data : resolve(expandHome(chosen));
}
