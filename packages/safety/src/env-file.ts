import { parseEnv } from 'node:util';
import { readText } from './files.ts';
import type { Variables } from './settings.ts';

const MAX_ENV_FILE_BYTES = 256 * 1024;

export function readEnvFile(path: string): Variables {
  // Node takes the next line for the value of `NAME=` with a space after it.
  const lines = (readText(path, MAX_ENV_FILE_BYTES) ?? '').split(/\r\n?|\n/).map((line) => line.trim());
  const entries = Object.entries(parseEnv(lines.join('\n')));
  return Object.fromEntries(entries.map(([name, value]) => [name.trim(), value]));
}
