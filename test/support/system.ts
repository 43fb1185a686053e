import { type ChildProcess, execFileSync, spawn, type SpawnOptions } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export const ROOT = join(import.meta.dirname, '../..');

export function pathOf(program: string) {
  const candidates = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, program));
  return candidates.find((path) => existsSync(path));
}

export function isInstalled(program: string) {
  return pathOf(program) !== undefined;
}

/** A folder that `remove` deletes. */
export function scratchFolder() {
  const path = mkdtempSync(join(tmpdir(), 'streamcrew-'));
  return { path, remove: () => rmSync(path, { recursive: true, force: true, maxRetries: 5 }) };
}

/** Gives a state folder the code cache of earlier tests. Writing a new one doubles the cost of a server. */
export function shareCodeCache(home: string | undefined) {
  const shared = join(ROOT, 'node_modules/.cache/streamcrew');
  if (!home || existsSync(join(home, 'code-cache'))) return;
  mkdirSync(shared, { recursive: true });
  mkdirSync(home, { recursive: true, mode: 0o700 });
  symlinkSync(shared, join(home, 'code-cache'), 'junction');
}

/** Each worker has its own ports, below those that the system hands out, so that none is taken before it is used. */
const PORTS = { first: 11_000 + (Number(process.env.VITEST_POOL_ID ?? 0) % 10) * 2000, count: 2000 };
let portsUsed = randomInt(PORTS.count);

export async function freePort(): Promise<number> {
  const port = PORTS.first + (portsUsed++ % PORTS.count);
  const server = createServer().listen(port, '127.0.0.1');
  try {
    await once(server, 'listening');
  } catch (error: any) {
    if (error.code === 'EADDRINUSE') return freePort();
    throw error;
  }
  await once(server.close(), 'close');
  return port;
}

/** Starts a program that, on Linux, dies with this process even if this process is killed. */
export function spawnTied(command: string, args: string[], options: SpawnOptions = {}) {
  return isInstalled('setpriv')
    ? spawn('setpriv', ['--pdeathsig', 'KILL', command, ...args], options)
    : spawn(command, args, options);
}

export async function kill(child: ChildProcess | undefined, signal: NodeJS.Signals = 'SIGKILL') {
  if (!child || child.exitCode !== null || child.signalCode !== null) return;
  child.kill(signal);
  await once(child, 'exit');
}

/** Tries until `attempt` returns something truthy without throwing. */
export async function eventually<T>(what: string, attempt: () => T | Promise<T>, timeoutMs = 60_000) {
  const deadline = Date.now() + timeoutMs;
  let cause: unknown;
  while (Date.now() < deadline) {
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      cause = error;
    }
    await sleep(25);
  }
  throw new Error(`Gave up waiting for ${what}`, { cause });
}

/** With a size limit of 0, every write to a file fails as on a full disk, for root too. */
export function allowWrites(pid: number, isAllowed: boolean) {
  execFileSync('prlimit', ['--pid', String(pid), `--fsize=${isAllowed ? 'unlimited' : 0}:`]);
}
