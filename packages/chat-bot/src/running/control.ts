// Which bot runs, and how to stop it from outside. It loads little, so that a stop is quick.
import { existsSync, watch } from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { killFilePath, repeat } from '@streamcrew/chat-core';
import {
  type Environment,
  errorCode,
  Failure,
  isRecord,
  pollUntil,
  readStoredOrWarn,
  replaceStored,
  type StoredFormat,
  withLock,
  writePrivateFile,
} from '@streamcrew/safety';

/** Long enough for the lock of a bot that was killed to go stale. */
const SEAT_WAIT_MS = 5500;

/** A lock takes a moment to notice that it was lost. Released before that, it would remove its successor's. */
const LOST_LOCK_MS = 1000;

/** Within the second that a stop may take, also on a file system that tells of no changes. */
const SWITCH_POLL_MS = 750;

export interface RunningBot {
  pid: number;
  live: boolean;
  startedAt: string;
}

export interface BotStatus {
  running: RunningBot | null;
  /** The kill file exists, so no bot starts. */
  stopped: boolean;
}

const FORMAT: StoredFormat<RunningBot> = {
  version: 1,
  maxBytes: 4096,
  parse(content) {
    const { pid, live, startedAt } = isRecord(content) ? content : {};
    const isWhole = typeof pid === 'number' && typeof live === 'boolean' && typeof startedAt === 'string';
    return isWhole ? { pid, live, startedAt } : undefined;
  },
};

const seatPath = ({ stateFolder }: Environment): string => join(stateFolder, 'bot', 'running.json');

/** `withLock` would keep a second bot of this process waiting for as long as the first runs. */
const seatsHeldHere = new Set<string>();

/** Runs `work` as the only bot of this state folder, or fails with `already_running`. */
export async function asOnlyBot(
  environment: Environment,
  live: boolean,
  work: () => Promise<void>,
): Promise<void> {
  const path = seatPath(environment);
  if (seatsHeldHere.has(path)) throw await alreadyRunning(environment);
  seatsHeldHere.add(path);
  const seated = async (): Promise<void> => {
    await replaceStored(path, FORMAT, { pid: process.pid, live, startedAt: new Date().toISOString() });
    await work();
    if (await isReplaced(environment)) await sleep(LOST_LOCK_MS);
  };
  try {
    await withLock(path, seated, SEAT_WAIT_MS);
  } catch (error) {
    throw errorCode(error) === 'busy' ? await alreadyRunning(environment) : error;
  } finally {
    seatsHeldHere.delete(path);
  }
}

/** A bot that was suspended loses its lock, and has to give way to one that started meanwhile. */
export async function isReplaced(environment: Environment): Promise<boolean> {
  return ((await readSeat(environment))?.pid ?? process.pid) !== process.pid;
}

export function isStopped(environment: Environment): boolean {
  return existsSync(killFilePath(environment));
}

/** Calls `check` as soon as the kill file is made, and now and then besides. */
export function watchSwitches(environment: Environment, check: () => void, signal: AbortSignal): void {
  const path = killFilePath(environment);
  void repeat(SWITCH_POLL_MS, signal, check);
  try {
    watch(dirname(path), { signal }, (_event, name) => name === basename(path) && check()).on(
      'error',
      () => {},
    );
  } catch {
    // The folder of a BOT_KILL_FILE need not exist yet.
  }
}

export async function botStatus(environment: Environment): Promise<BotStatus> {
  const seat = await readSeat(environment);
  return { running: seat && (await isSeatTaken(environment)) ? seat : null, stopped: isStopped(environment) };
}

/** Makes the kill file, and waits until no bot runs. */
export async function stopBot(environment: Environment): Promise<void> {
  if (!isStopped(environment))
    await writePrivateFile(killFilePath(environment), 'While this file exists, the bot does nothing.\n');
  const { running } = await pollUntil(
    () => botStatus(environment),
    (status) => !status.running,
    SEAT_WAIT_MS,
  );
  if (!running) return;
  throw new Failure(
    'still_running',
    `The kill file is made, but process ${running.pid} has not ended. It may have another BOT_KILL_FILE: end it yourself.`,
  );
}

export async function allowBot(environment: Environment): Promise<void> {
  await rm(killFilePath(environment), { force: true });
}

async function isSeatTaken(environment: Environment): Promise<boolean> {
  const path = seatPath(environment);
  return (
    seatsHeldHere.has(path) ||
    withLock(path, async () => false, 0).catch((error: unknown) => errorCode(error) === 'busy')
  );
}

/** The lock decides who runs. This file only names it, so a damaged one is no obstacle. */
function readSeat(environment: Environment): Promise<RunningBot | undefined> {
  return readStoredOrWarn(seatPath(environment), FORMAT).catch(() => undefined);
}

async function alreadyRunning(environment: Environment): Promise<Failure> {
  const seat = await readSeat(environment);
  const which = seat ? ` (process ${seat.pid}, ${seat.live ? 'live' : 'a dry run'})` : '';
  return new Failure('already_running', `A bot is running already${which}. End it first.`);
}
