import { isRecord } from './json.ts';
import { withLock } from './lock.ts';
import { readStored, type StoredFormat, writeStored } from './stored.ts';

export interface Rate {
  /** At most this many in any stretch of `windowMs`. */
  most: number;
  windowMs: number;
  /** The least time between two. A turn that comes too soon is put off, not refused. */
  gapMs?: number;
}

/** Either a turn, to be taken after `waitMs`, or none until `waitMs` has passed. */
export interface Turn {
  isGranted: boolean;
  waitMs: number;
}

const FORMAT: StoredFormat<{ times: number[] }> = {
  version: 1,
  maxBytes: 1024 * 1024,
  parse: (content) =>
    isRecord(content) && Array.isArray(content.times) && content.times.every(Number.isFinite)
      ? { times: content.times as number[] }
      : undefined,
};

/** Asks for a turn in a sliding window that is kept at `path`, so that it holds across processes and restarts. */
export function takeTurn(path: string, { most, windowMs, gapMs = 0 }: Rate, clock = Date.now): Promise<Turn> {
  return withLock(path, async () => {
    const stored = await readStored(path, FORMAT);
    const now = clock();
    // A turn further ahead than any queue can reach dates from before the clock was set back.
    const known = (stored?.times ?? []).filter((time) => time <= now + windowMs + most * gapMs);
    const at = Math.max(now, (known.at(-1) ?? -Infinity) + gapMs);
    const times = known.filter((time) => time > now - windowMs);

    const blocking = times.at(-most);
    if (blocking !== undefined) return { isGranted: false, waitMs: blocking + windowMs - now };
    await writeStored(path, FORMAT, { times: [...times, at] });
    return { isGranted: true, waitMs: at - now };
  });
}
