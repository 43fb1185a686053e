import { setTimeout as sleep } from 'node:timers/promises';

const LONGEST_PAUSE_MS = 100;

/**
 * Reads until `isDone` accepts the reading or time is up, and returns the last reading either way.
 * Pauses start short, because most changes land within milliseconds. `steadyPauseMs` is for reads that are rationed.
 */
export async function pollUntil<T>(
  read: () => Promise<T>,
  isDone: (reading: T) => boolean,
  timeoutMs: number,
  steadyPauseMs?: number,
): Promise<T> {
  const deadline = performance.now() + timeoutMs;
  for (let pauseMs = 2; ; pauseMs = Math.min(pauseMs * 2, LONGEST_PAUSE_MS)) {
    const reading = await read();
    if (isDone(reading) || performance.now() >= deadline) return reading;
    await sleep(steadyPauseMs ?? pauseMs);
  }
}

/** Ends early, and without an error, when `signal` aborts. */
export function sleepOrAbort(ms: number, signal: AbortSignal | undefined): Promise<void> {
  return sleep(ms, undefined, { signal }).catch(() => {});
}
