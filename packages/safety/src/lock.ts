import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode, Failure } from './failure.ts';
import { makePrivateFolder, unwritable } from './files.ts';

/** A holder that has shown no sign of life for this long was killed. */
const STALE_MS = 4000;
const RETRY_MS = 10;

/** The last in line for each lock, so that this process's callers go in the order they came. */
const queues = new Map<string, Promise<unknown>>();

/** Runs `work` while no other caller, in any process, holds the lock named by `path`. Not re-entrant. */
export function withLock<T>(path: string, work: () => Promise<T>, waitMs = 25_000): Promise<T> {
  const deadline = performance.now() + waitMs;
  const turn = (queues.get(path) ?? Promise.resolve()).then(async () => {
    const release = await acquire(path, deadline);
    try {
      return await work();
    } finally {
      // The work is done either way, and a lock that stays behind goes stale.
      await release().catch(() => {});
    }
  });
  queues.set(
    path,
    turn.catch(() => {}),
  );
  return turn;
}

async function acquire(path: string, deadline: number): Promise<() => Promise<void>> {
  const { default: lockfile } = await import('proper-lockfile');
  do {
    try {
      await makePrivateFolder(dirname(path));
      // The default for a lost lock is to throw from a timer, which would end the server after a laptop's sleep.
      return await lockfile.lock(path, { realpath: false, stale: STALE_MS, onCompromised: () => {} });
    } catch (error) {
      if (errorCode(error) !== 'ELOCKED') throw unwritable(path, error);
      await sleep(RETRY_MS);
    }
  } while (performance.now() < deadline);
  throw new Failure('busy', 'Another client is in the middle of a change. Nothing was done; try again.');
}
