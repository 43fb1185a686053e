import { setTimeout as sleep } from 'node:timers/promises';
import { type Environment, errorCode, type Settings } from '@streamcrew/safety';
import type { WebSocket } from 'ws';
import { type Address, findAddress } from './address.ts';
import { openSocket } from './handshake.ts';

/** Whatever the settings say, a tool call has to end before its client gives up. */
const LONGEST_RETRYING_MS = 30_000;

export interface Retry {
  attempts: number;
  baseMs: number;
  maxMs: number;
}

export function readRetry(settings: Settings): Retry {
  return {
    attempts: settings.integer('OBS_WS_RETRY_ATTEMPTS', 4, { min: 1, max: 100 }),
    baseMs: settings.integer('OBS_WS_RETRY_BASE_MS', 200, { min: 0, max: 60_000 }),
    maxMs: settings.integer('OBS_WS_RETRY_MAX_MS', 2000, { min: 0, max: 60_000 }),
  };
}

/** Only a closed OBS is tried again, since it may be starting. The other failures need a person. */
export async function connect(
  environment: Environment,
  retry: Retry,
): Promise<{ socket: WebSocket; address: Address }> {
  const deadline = performance.now() + LONGEST_RETRYING_MS;
  for (let attempt = 1; ; attempt += 1) {
    const address = findAddress(environment);
    try {
      return { socket: await openSocket(address), address };
    } catch (error) {
      const pauseMs = Math.min(retry.baseMs * 2 ** (attempt - 1), retry.maxMs);
      const isLast = attempt >= retry.attempts || performance.now() + pauseMs > deadline;
      if (isLast || errorCode(error) !== 'obs_closed') throw error;
      await sleep(pauseMs);
    }
  }
}
