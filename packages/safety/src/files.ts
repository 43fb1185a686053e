import { readFileSync, statSync } from 'node:fs';
import { mkdir, open, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { errorCode, Failure, messageOf } from './failure.ts';

/** The text of a UTF-8 file, or undefined if there is no such file. */
export function readText(path: string, maxBytes: number, { keepsBom = false } = {}): string | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return undefined;
    if (!stats.isFile()) throw new Error('it is not a file');
    if (stats.size > maxBytes) throw new Error(`it has ${stats.size} bytes, and the limit is ${maxBytes}`);
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: keepsBom }).decode(readFileSync(path));
  } catch (error) {
    if (errorCode(error) === 'ERR_ENCODING_INVALID_ENCODED_DATA') {
      throw new Failure('bad_encoding', `${path} is not UTF-8 text. Save it again with the encoding UTF-8.`);
    }
    throw new Failure('unreadable_file', `Cannot read ${path}: ${messageOf(error)}.`);
  }
}

/** Replaces a file in one step, readable by its owner alone. Missing folders are created. */
export async function writePrivateFile(path: string, content: string | Uint8Array): Promise<void> {
  // Not the asynchronous one: on Ctrl-C the library deletes a write in flight, even when we go on to clean up.
  const { writeFileSync } = await import('atomically');
  try {
    await makePrivateFolder(dirname(path));
    writeFileSync(path, content, { mode: 0o600, chown: false, timeout: 1000 });
  } catch (error) {
    throw unwritable(path, error);
  }
}

/** Like `writePrivateFile`, but fails with `file_exists` rather than replace anything. */
export async function writeNewFile(path: string, content: string | Uint8Array): Promise<void> {
  try {
    await makePrivateFolder(dirname(path));
    // Claiming the name first means that of two writers only one can win.
    await (await open(path, 'wx', 0o600)).close();
  } catch (error) {
    if (errorCode(error) === 'EEXIST') throw new Failure('file_exists', `${path} already exists.`);
    throw unwritable(path, error);
  }
  try {
    await writePrivateFile(path, content);
  } catch (error) {
    await rm(path, { force: true });
    throw error;
  }
}

export async function makePrivateFolder(path: string): Promise<void> {
  await mkdir(path, { recursive: true, mode: 0o700 });
}

export function unwritable(path: string, cause: unknown): Failure {
  return new Failure(
    'unwritable_file',
    `Cannot write ${path} (${errorCode(cause) ?? messageOf(cause)}). Check the folder's permissions and free space.`,
  );
}
