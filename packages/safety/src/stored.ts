import { renameSync } from 'node:fs';
import { errorCode, Failure, messageOf } from './failure.ts';
import { readText, unwritable, writePrivateFile } from './files.ts';
import { isRecord, parseJson } from './json.ts';
import { withLock } from './lock.ts';

/** A JSON file in the state folder. On disk it is the value with a `version` field added. */
export interface StoredFormat<T extends object> {
  version: number;
  maxBytes: number;
  /** The value, or undefined if the content is not of this format. A zod schema's `safeParse(...).data` fits. */
  parse(content: unknown): T | undefined;
  /** For a file that only embeds its JSON. */
  jsonIn?(text: string): string;
}

/** Undefined if there is no file. One from a newer release (`newer_format`) or a damaged one is left where it is. */
export function peekStored<T extends object>(path: string, format: StoredFormat<T>): T | undefined {
  const text = readText(path, format.maxBytes);
  if (text === undefined) return undefined;

  const content = parseJson(format.jsonIn?.(text) ?? text);
  if (isRecord(content) && typeof content.version === 'number' && content.version > format.version) {
    throw new Failure('newer_format', `${path} was written by a newer streamcrew. Upgrade to use it.`);
  }
  const value = format.parse(content);
  if (value === undefined) throw new Failure('damaged_file', `${path} is damaged.`);
  return value;
}

/** Like `peekStored`, but a damaged file is moved aside before it is reported, so that no later write replaces it. */
export async function readStored<T extends object>(
  path: string,
  format: StoredFormat<T>,
): Promise<T | undefined> {
  try {
    return peekStored(path, format);
  } catch (error) {
    throw ['bad_encoding', 'damaged_file'].includes(errorCode(error) ?? '') ? setAside(path) : error;
  }
}

/** For a file that work can go on without: damage is reported, on stderr unless there is a better place. */
export function readStoredOrWarn<T extends object>(
  path: string,
  format: StoredFormat<T>,
  warn = (message: string): void => void process.stderr.write(`${message}\n`),
): Promise<T | undefined> {
  return readStored(path, format).catch((error: unknown) => {
    if (errorCode(error) !== 'damaged_file') throw error;
    warn(messageOf(error));
    return undefined;
  });
}

export async function writeStored<T extends object>(
  path: string,
  format: StoredFormat<T>,
  value: T,
): Promise<void> {
  const text = JSON.stringify({ version: format.version, ...value });
  if (Buffer.byteLength(text) > format.maxBytes) {
    throw new Failure('too_large', `${path} would pass its limit of ${format.maxBytes} bytes.`);
  }
  await writePrivateFile(path, text);
}

/** Writes a value that owes nothing to the stored one, yet never over a newer or a damaged file. */
export async function replaceStored<T extends object>(
  path: string,
  format: StoredFormat<T>,
  value: T,
): Promise<void> {
  await readStoredOrWarn(path, format);
  await writeStored(path, format, value);
}

/** In the same turn as the read, so that it is not a sound successor that gets moved. */
function setAside(path: string): Failure {
  const keptAs = `${path}.damaged-${Date.now()}`;
  try {
    renameSync(path, keptAs);
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') return unwritable(path, error);
    return new Failure('damaged_file', `${path} is damaged. Another process has set it aside.`);
  }
  return new Failure('damaged_file', `${path} is damaged. It was set aside as ${keptAs}.`);
}

/** Reads, changes and writes as one step among all our processes. Nothing is written if `change` throws. */
export function updateStored<T extends object>(
  path: string,
  format: StoredFormat<T>,
  change: (stored: T | undefined) => T,
): Promise<T> {
  return withLock(path, async () => {
    const value = change(await readStored(path, format));
    await writeStored(path, format, value);
    return value;
  });
}
