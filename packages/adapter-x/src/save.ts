import { type StoredFormat, writeStored } from '@streamcrew/safety';

/**
 * The first Ctrl-C makes the file library delete a write that is under way. A lost one here would repeat posts or
 * keep a reservation, so it is made again.
 */
export function save<Content extends object>(
  path: string,
  format: StoredFormat<Content>,
  content: Content,
): Promise<void> {
  return writeStored(path, format, content).catch(() => writeStored(path, format, content));
}
