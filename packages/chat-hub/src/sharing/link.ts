import { setTimeout as sleep } from 'node:timers/promises';
import { requireRecentNode } from '@streamcrew/chat-core';
import { type Environment, Failure } from '@streamcrew/safety';
import { type ArgsOf, isRepeatable, type OperationName, type ResultOf } from '../operations/index.ts';
import { channelNames, configure } from '../platforms.ts';
import { loadAccess } from './access.ts';
import { Owner, type Route } from './owner.ts';
import type { Greeting } from './protocol.ts';
import { isOwnerGone, portTaken, Relay } from './relay.ts';

const MOST_TRIES = 5;
const RETRY_PAUSE_MS = 20;
const REJOIN_PAUSE_MS = 2000;

interface Seat {
  hub: Owner | Relay;
  /** How the owner differs from what this process would run. */
  warnings: string[];
}

/** A process's way to the hub: it owns it or relays to it, and takes over when the owner goes. */
export class HubLink {
  /** What this process serves on the hub's port while it is the owner, by path. */
  readonly routes = new Map<string, Route>();
  readonly #environment: Environment;
  readonly #version: string;
  #seat: Promise<Seat> | undefined;
  #isClosed = false;

  /** Has no effect until `join` or the first call. */
  constructor(environment: Environment, version: string) {
    requireRecentNode();
    this.#environment = environment;
    this.#version = version;
  }

  /** Starts reading chat, and keeps trying if it cannot. A call reports why. */
  join(): void {
    if (!this.#isClosed) this.#take().catch(() => setTimeout(() => this.join(), REJOIN_PAUSE_MS).unref());
  }

  async call<Name extends OperationName>(
    name: Name,
    args: ArgsOf<Name>,
    signal = new AbortController().signal,
  ): Promise<ResultOf<Name> & { warnings?: string[] }> {
    for (let tries = 1; ; tries += 1) {
      const { hub, warnings } = await this.#take();
      try {
        const result = (await hub.call(name, args as object, signal)) as ResultOf<Name>;
        return { ...result, ...(warnings.length > 0 && { warnings }) };
      } catch (error) {
        if (signal.aborted) throw new Failure('cancelled', 'The call was cancelled.');
        if (!isOwnerGone(error)) throw error;
        if (!isRepeatable(name) || tries === MOST_TRIES) {
          throw new Failure(
            'hub_lost',
            "The hub's owner ended during the call. A change may have happened: check before repeating it.",
          );
        }
        await sleep(RETRY_PAUSE_MS);
      }
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    const seat = await this.#seat?.catch(() => undefined);
    await seat?.hub.close();
  }

  #take(): Promise<Seat> {
    if (this.#isClosed) return Promise.reject(new Failure('closed', 'The server is closing.'));
    return (this.#seat ??= this.#findSeat().catch((error: unknown) => {
      this.#seat = undefined;
      throw error;
    }));
  }

  async #findSeat(): Promise<Seat> {
    const environment = this.#environment;
    const access = await loadAccess(environment);
    const ours = { version: this.#version, channels: channelNames(await configure(environment)) };
    // Asking comes before binding: some systems let loopback and all addresses be bound side by side.
    for (let tries = 0; tries < MOST_TRIES; tries += 1) {
      const relay = new Relay(access);
      const greeting = await relay.attach(() => this.#rejoin(relay));
      if (greeting) return { hub: relay, warnings: differences(greeting, ours) };
      const owner = await Owner.claim({ environment, access, version: this.#version, routes: this.routes });
      if (owner) return { hub: owner, warnings: [] };
      await sleep(RETRY_PAUSE_MS * tries);
    }
    throw portTaken(access);
  }

  #rejoin(relay: Relay): void {
    relay.close();
    if (this.#isClosed) return;
    this.#seat = undefined;
    this.join();
  }
}

/** Has a hub that is running take up new logins. Says whether there was one. */
export async function reloadRunningHub(environment: Environment): Promise<boolean> {
  const relay = new Relay(await loadAccess(environment));
  try {
    if (!(await relay.attach(() => {}))) return false;
    await relay.call('reload', {}, new AbortController().signal);
    return true;
  } finally {
    relay.close();
  }
}

function differences(theirs: Greeting, ours: Greeting): string[] {
  const warnings: string[] = [];
  if (theirs.version !== ours.version) {
    warnings.push(
      `Another client runs the hub with version ${theirs.version}, and this is ${ours.version}. Restart that client.`,
    );
  }
  if (ours.channels.length > 0 && theirs.channels.join() !== ours.channels.join()) {
    const list = ({ channels }: Greeting): string => channels.join(', ').slice(0, 80) || 'no named channel';
    warnings.push(
      `Another client runs the hub and follows ${list(theirs)}, not ${list(ours)}. Give both the same settings and restart it.`,
    );
  }
  return warnings;
}
