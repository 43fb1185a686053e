import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  type Environment,
  isRecord,
  readStoredOrWarn,
  type StoredFormat,
  writeStored,
} from '@streamcrew/safety';

const DEFAULT_DAYS = 30;
const RANGE = { min: 1, max: 3650 };

const FORMAT: StoredFormat<{ days: number }> = {
  version: 1,
  maxBytes: 1024,
  parse: (content) =>
    isRecord(content) && typeof content.days === 'number' && content.days >= RANGE.min
      ? { days: content.days }
      : undefined,
};

/**
 * The last value that was set holds until another is. Any process may come to own the hub, a shell call too, and
 * one that merely lacks the setting must not delete what another was told to keep.
 */
export async function retentionDays({ settings, stateFolder }: Environment): Promise<number> {
  const path = join(stateFolder, 'chat', 'retention.json');
  const wasSet = existsSync(path);
  let stored = (await readStoredOrWarn(path, FORMAT))?.days;
  if (wasSet && stored === undefined) {
    // The lost value may have been any, and the default would delete what it kept.
    stored = RANGE.max;
    await writeStored(path, FORMAT, { days: stored });
  }
  stored ??= DEFAULT_DAYS;
  const days = settings.integer('CHAT_RETENTION_DAYS', stored, RANGE);
  if (days !== stored) await writeStored(path, FORMAT, { days });
  return days;
}
