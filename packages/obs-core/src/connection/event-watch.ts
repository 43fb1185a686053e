import type { ObsClient } from './client.ts';
import { lostAnswer } from './failures.ts';
import { CONNECTION_CLOSED, type ObsEvent } from './protocol.ts';

/** Finds the first matching event since the watch began. Undefined if none comes in time. */
export type WaitFor = (
  matches: (event: ObsEvent) => boolean,
  timeoutMs: number,
) => Promise<ObsEvent | undefined>;

/** Records events while `work` runs, so that one which beats its request's answer is not missed. */
export async function watchingEvents<T>(
  client: ObsClient,
  work: (waitFor: WaitFor) => Promise<T>,
): Promise<T> {
  const seen: ObsEvent[] = [];
  let wake = (): void => {};
  const stopListening = client.onEvent((event) => {
    seen.push(event);
    wake();
  });

  const waitFor: WaitFor = (matches, timeoutMs) =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(() => resolve(undefined), timeoutMs);
      wake = () => {
        const event = seen.find(
          (candidate) => matches(candidate) || candidate.eventType === CONNECTION_CLOSED,
        );
        if (!event) return;
        clearTimeout(timer);
        if (matches(event)) resolve(event);
        else reject(lostAnswer(true, 'The connection to OBS closed before it confirmed'));
      };
      wake();
    });

  try {
    return await work(waitFor);
  } finally {
    stopListening();
  }
}
