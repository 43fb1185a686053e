import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@streamcrew/safety';
import { isFinal } from '../api/failures.ts';
import type { Session } from '../session.ts';

/** For input that will not come again: tries `work` at each poll interval, until it is done or reading ends. */
export async function persist<Result>(
  { voice, settings }: Session,
  what: string,
  work: () => Promise<Result>,
  signal: AbortSignal,
): Promise<Result> {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (signal.aborted || isFinal(error)) throw error;
      voice.warn(`${what} are waiting. ${messageOf(error)}`);
      await sleep(settings.pollIntervalMs, undefined, { signal });
    }
  }
}
