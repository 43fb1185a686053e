import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Failure, MAX_ENV_FILE_BYTES, parseEnvText, Settings } from '@streamcrew/safety';
import type { Change } from './change.ts';
import { lineEndOf, splice, withLineEnd } from './config-format.ts';
import { readUserFile, type UserFile } from './user-file.ts';

/** What a client's server will get from the file, whatever this shell has exported. */
export function savedSettings(stateFolder: string): Settings {
  return new Settings([parseEnvText(readEnvFile(stateFolder).text)]);
}

/** The values must need no quotes. */
export function planEnvFile(stateFolder: string, values: Record<string, string>): Change {
  const file = readEnvFile(stateFolder);
  const saved = parseEnvText(file.text);
  const changed = Object.entries(values).filter(([name, value]) => (saved[name] ?? '') !== value);
  return {
    file,
    text: changed.reduce((text, [name, value]) => withVariable({ ...file, text }, name, value), file.text),
    lines: changed.map(([name, value]) => `${name}=${value}`),
    warnings: [],
  };
}

function readEnvFile(stateFolder: string): UserFile {
  return readUserFile(join(stateFolder, '.env'), MAX_ENV_FILE_BYTES);
}

/** What looks like the variable's line may be inside a quoted value, so the parser judges each way to set it. */
function withVariable({ path, text }: UserFile, name: string, value: string): string {
  const assignment = new RegExp(
    `^([ \\t]*(?:export[ \\t]+)?${name}[ \\t]*=)([ \\t]*(?:"[^"\\r\\n]*"|'[^'\\r\\n]*'|[^#\\r\\n]*[^#\\s]))?`,
    'gm',
  );
  const inPlace = [...text.matchAll(assignment)]
    .slice(-1)
    .map(({ index, 0: whole, 1: lead = '' }) => splice(text, index, index + whole.length, lead + value));
  const appended = `${withLineEnd(text)}${name}=${value}${lineEndOf(text)}`;

  const wanted = { ...parseEnvText(text), [name]: value };
  const result = [...inPlace, appended].find((draft) =>
    isDeepStrictEqual({ ...parseEnvText(draft) }, wanted),
  );
  if (result !== undefined) return result;
  throw new Failure(
    'broken_file',
    `Cannot set ${name} in ${path} without changing another setting. Look there for a quote that is not closed, or a line with no =.`,
  );
}
