import { setTimeout as sleep } from 'node:timers/promises';
import type { Sink } from '@streamcrew/chat-core';

const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 30_000;

export type Reader = (sink: Sink, signal: AbortSignal) => Promise<void>;

/**
 * Reads by `stopgap` while it keeps trying `main`, and hands over once that is connected. Twitch replays nothing, so
 * an outage of its API must not cost the chat that IRC still carries. Both routes give a message the same id.
 */
export async function bridge(
  main: Reader,
  stopgap: Reader,
  sink: Sink,
  signal: AbortSignal,
  onRetry: (error: unknown) => void,
): Promise<void> {
  const handedOver = new AbortController();
  const watchful: Sink = {
    ...sink,
    state(state) {
      handedOver.abort();
      sink.state(state);
    },
  };

  async function keepTrying(): Promise<void> {
    for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs = Math.min(pauseMs * 2, LONGEST_PAUSE_MS)) {
      await sleep(pauseMs, undefined, { signal });
      const attempt = new AbortController();
      try {
        return await main(watchful, AbortSignal.any([signal, attempt.signal]));
      } catch (error) {
        if (handedOver.signal.aborted) throw error;
        onRetry(error);
      } finally {
        attempt.abort();
      }
    }
  }

  await Promise.all([stopgap(sink, AbortSignal.any([signal, handedOver.signal])), keepTrying()]);
}
