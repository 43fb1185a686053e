import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from '@streamcrew/safety';
import type { Camera } from '../camera.ts';
import type { Write } from '../link.ts';
import type { Status } from '../protocol/status.ts';

/** The status block has been seen 1.1 s behind a command. */
export const READ_BACK_MS = 2500;
const PACE_MS = 100;

export interface Context {
  camera: Camera;
  /** Undefined on a model that gets the standard controls only. */
  status: Status | undefined;
  signal: AbortSignal | undefined;
}

export interface Plan<Result> {
  writes: Write[];
  /** `confirm` sends the writes, because their timing matters. */
  sendsItself?: boolean;
  /** For the caller, in a dry run and in the result. `confirm` may add to them. */
  notes?: string[];
  /** Reads the result back, and throws if it is not what was asked for. */
  confirm(): Promise<Result>;
}

/** Something to do to a camera. `plan` only reads, so that it serves a dry run too. */
export interface Change<Result extends object = object> {
  /**
   * A sleeping camera ignores writes, and its parked lens is its owner's privacy. So only a change that asks
   * for a move may `wake` it. One that can `proceed` deals with sleep itself, and any other is refused.
   */
  whenAsleep?: 'wake' | 'proceed';
  /** Throws if the change would be refused anyway, which is no reason to lift the lens. */
  checkBeforeWaking?(context: Context): Promise<void>;
  /** Aborts the changes before it instead of waiting for them. */
  interrupts?: boolean;
  plan(context: Context): Plan<Result> | Promise<Plan<Result>>;
}

/** The status, for what only a supported model can do. */
export function vendorStatus({ camera, status }: Context): Status {
  if (!status) throw camera.needsVendorProtocol();
  return status;
}

export function throwIfCancelled(signal: AbortSignal | undefined): void {
  if (!signal?.aborted) return;
  if (signal.reason instanceof Failure) throw signal.reason;
  throw new Failure('cancelled', 'The call was cancelled. What it had sent still holds.');
}

/** Sleeps, but no longer than the call lasts. */
export async function pause(ms: number, signal: AbortSignal | undefined): Promise<void> {
  await sleep(ms, undefined, { signal }).catch(() => throwIfCancelled(signal));
}

/**
 * Reads until `isDone` or time is up, and returns the last reading either way. The pace is even and slow: two
 * equal readings then mean that nothing is moving, and the firmware is not flooded.
 */
export async function watch<T>(
  { signal }: Context,
  read: () => Promise<T>,
  isDone: (reading: T, previous: T | undefined) => boolean,
  timeoutMs = READ_BACK_MS,
): Promise<T> {
  const deadline = performance.now() + timeoutMs;
  for (let previous: T | undefined; ;) {
    const isLast = performance.now() >= deadline;
    const reading = await read();
    if (isDone(reading, previous) || isLast) return reading;
    previous = reading;
    await pause(PACE_MS, signal);
  }
}

export function notConfirmed(what: string, expected: unknown, actual: unknown, advice = ''): Failure {
  const message = `The camera did not take the change: ${what} reads ${JSON.stringify(actual)}, not ${JSON.stringify(expected)}.`;
  return new Failure('not_confirmed', `${message} ${advice}`.trim(), { expected, actual });
}

/** Waits until `read` gives the expected value. */
export async function readBack<T>(
  context: Context,
  what: string,
  read: () => Promise<T>,
  expected: T,
): Promise<void> {
  const actual = await watch(context, read, (reading) => reading === expected);
  if (actual !== expected) throw notConfirmed(what, expected, actual);
}

export function readBackStatus<Field extends keyof Status>(
  context: Context,
  field: Field,
  expected: Status[Field],
): Promise<void> {
  return readBack(context, field, async () => (await context.camera.status())[field], expected);
}

export function isTracking({ status }: Context): boolean {
  return status !== undefined && status.aiMode !== 'no-tracking';
}

export function trackingNotes(context: Context): string[] {
  return isTracking(context)
    ? ['Tracking is on, so this will not hold. Switch it off first (obsbot_ai_track with enabled: false).']
    : [];
}
