// What every platform's writes have in common.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Action, Failure, pollUntil, type Rate, takeTurn, unknownName } from '@streamcrew/safety';
import { DISCLOSURE } from '../text/disclosure.ts';
import { fold } from '../text/fold.ts';

const READ_BACK_PAUSE_MS = 500;

export const DELETION_WARNING = 'A deleted message cannot be brought back.';
export const TIMEOUT_WARNING = 'The messages that it removes cannot be brought back.';
export const BAN_WARNING = `The ban lasts until an unban. ${TIMEOUT_WARNING}`;

/** A write whose look-ups are done. */
export interface PreparedWrite<Result> {
  requests: object[];
  warning?: string;
  perform(): Promise<Result>;
}

/** A dry run and the write come from the same `prepare`, so they cannot differ. */
export function preparedAction<Result extends object>(
  prepare: () => Promise<PreparedWrite<Result>>,
): Action<Result> {
  return {
    preview: () => prepare().then(({ requests, warning }) => ({ requests, warning })),
    async perform(signal) {
      const write = await prepare();
      // The look-ups take long enough for a caller to think better of a ban.
      signal?.throwIfAborted();
      return write.perform();
    },
  };
}

export function requireDisclosure(text: string): void {
  if (!text.includes(DISCLOSURE)) throw new Failure('undisclosed', `A message must say "${DISCLOSURE}"`);
}

export interface SendLimit extends Rate {
  /** Names the count that all our processes share. */
  key: string;
  /** Such as `Twitch allows 20 messages in 30 s`. */
  rule: string;
}

/** Fails if the limit is used up. */
export async function waitToSend(stateFolder: string, limit: SendLimit, signal?: AbortSignal): Promise<void> {
  const path = join(stateFolder, 'rates', `${encodeURIComponent(limit.key)}.json`);
  const { isGranted, waitMs } = await takeTurn(path, limit);
  if (isGranted) return sleep(waitMs, undefined, { signal });
  throw new Failure('rate_limited', `Not sent: ${limit.rule}. Try again in ${Math.ceil(waitMs / 1000)} s.`, {
    dropReason: 'local_rate_limit',
  });
}

/** Reads until a write shows. A failed read says nothing about the write, so it only counts as "not yet". */
export function readUntilShown<T>(
  read: () => Promise<T | undefined>,
  isShown: (reading: T) => boolean,
  timeoutMs: number,
): Promise<T | undefined> {
  const readIfShown = async (): Promise<T | undefined> => {
    const reading = await read().catch(() => undefined);
    return reading !== undefined && isShown(reading) ? reading : undefined;
  };
  return pollUntil(readIfShown, (reading) => reading !== undefined, timeoutMs, READ_BACK_PAUSE_MS);
}

/** Only an exact name will do: the nearest match could put the stream in the wrong category. */
export function exactCategory<Category extends { name: string }>(
  name: string,
  found: readonly Category[],
): Category {
  const match = found.find((category) => fold(category.name) === fold(name));
  if (match) return match;
  const names = found.map((category) => category.name);
  throw unknownName('category', name, names);
}

export function unconfirmed(platform: string, what: string, details?: object): Failure {
  return new Failure(
    'unconfirmed',
    `${platform} accepted the ${what} but did not confirm it. Check on ${platform} before repeating it.`,
    details,
  );
}
