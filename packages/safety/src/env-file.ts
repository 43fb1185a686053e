import { parseEnv } from 'node:util';
import { Failure } from './failure.ts';
import { readText } from './files.ts';
import type { Variables } from './settings.ts';

export const MAX_ENV_FILE_BYTES = 256 * 1024;
const NAME = '[A-Z]+_[A-Z\\d_]+';
/** Lines that are meant as settings, and that would be passed over or misread. */
const SLIPS = [
  [new RegExp(`^(?:(?:setx?|SETX?)\\s+"?|\\$[Ee]nv:)${NAME}|^"?${NAME}"?\\s*:`), 'Write it as NAME=value.'],
  [new RegExp(`^(?:export\\s+)?${NAME}\\s*=\\s*[“”„‘’].*[“”‘’]$`), 'Use straight quotes, or none.'],
] as const;
const SWALLOWED_SETTING = new RegExp(`\\n(?:export )?${NAME} ?=`);

export function readEnvFile(path: string): Variables {
  const text = readText(path, MAX_ENV_FILE_BYTES) ?? '';
  for (const [index, line] of linesOf(text).entries()) {
    const advice = SLIPS.find(([slip]) => slip.test(line))?.[1];
    if (advice) throw new Failure('bad_setting', `${path}, line ${index + 1}: ${advice}`);
  }
  const variables = parseEnvText(text);
  const unclosed = Object.keys(variables).find((name) => SWALLOWED_SETTING.test(variables[name] ?? ''));
  if (unclosed)
    throw new Failure('bad_setting', `${path}: The value of ${unclosed} lacks its closing quote.`);
  return variables;
}

export function parseEnvText(text: string): Variables {
  const entries = Object.entries(parseEnv(linesOf(text).join('\n')));
  return Object.fromEntries(entries.map(([name, value]) => [name.trim(), value]));
}

/** Trimmed, because Node takes the next line for the value of `NAME=` with a space after it. */
function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/).map((line) => line.trim());
}
