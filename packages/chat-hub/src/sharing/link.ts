import { setTimeout as sleep } from 'node:timers/promises';
import { requireRecentNode } from '@streamcrew/chat-core';
import { type Environment, Failure } from '@streamcrew/safety';
import type { Demo } from '../hub.ts';
import {
  type ArgsOf,
  isRepeatable,
  type OperationName,
  reliesOnOwnChannels,
  type ResultOf,
} from '../operations/index.ts';
import { channelNames, configure } from '../platforms.ts';
import { type Access, loadAccess } from './access.ts';
import { Annex, type HttpTools } from './http-tools.ts';
import { assertMayActThrough, differences } from './mismatch.ts';
import { Owner } from './owner.ts';
import type { Greeting, Offer } from './protocol.ts';
import { isOwnerGone, portTaken, Relay } from './relay.ts';

const MOST_TRIES = 5;
const RETRY_PAUSE_MS = 20;
const REJOIN_PAUSE_MS = 2000;
/** Time for the process that asked for the port to take it. */
const STEP_DOWN_PAUSE_MS = 300;

interface Seat {
  hub: Owner | Relay;
  /** What the owner runs, and what this process would. */
  theirs: Greeting;
  ours: Greeting;
}

/** A process's way to the hub: it owns it or relays to it, and takes over when the owner goes. */
export class HubLink {
  readonly #environment: Environment;
  readonly #version: string;
  readonly #demo: Demo | undefined;
  #tools: HttpTools | undefined;
  #annex: Promise<Annex> | undefined;
  #seat: Promise<Seat> | undefined;
  #notBefore = 0;
  #hasMetOwner = false;
  #isClosed = false;

  /** Has no effect until `join` or the first call. */
  constructor(environment: Environment, version: string, demo?: Demo) {
    requireRecentNode();
    this.#environment = environment;
    this.#version = version;
    this.#demo = demo;
  }

  /** Starts reading chat, and keeps trying if it cannot. A call reports why. Offers `tools` for /mcp. */
  join(tools = this.#tools): void {
    this.#tools = tools;

    if (!this.#isClosed) this.#take().catch(() => setTimeout(() => this.join(), REJOIN_PAUSE_MS).unref());
  }

  async call<Name extends OperationName>(
    name: Name,
    args: ArgsOf<Name>,
    signal = new AbortController().signal,
  ): Promise<ResultOf<Name> & { warnings?: string[] }> {
    for (let tries = 1; ; tries += 1) {
      const { hub, theirs, ours } = await this.#take();
      const warnings = differences(theirs, ours);
      if (reliesOnOwnChannels(name, args as object)) assertMayActThrough(theirs, ours);
      try {
        const result = (await hub.call(name, args as object, signal)) as ResultOf<Name>;
        return { ...result, ...(warnings.length > 0 && { warnings }) };
      } catch (error) {
        if (signal.aborted) throw new Failure('cancelled', 'The call was cancelled.');
        if (error instanceof Failure && warnings.length > 0)
          throw new Failure(error.code, error.message, { ...error.details, warnings });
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
    (await this.#annex)?.close();
  }

  #take(): Promise<Seat> {
    if (this.#isClosed) return Promise.reject(new Failure('closed', 'The server is closing.'));
    return (this.#seat ??= this.#findSeat().catch((error: unknown) => {
      this.#seat = undefined;
      throw error;
    }));
  }

  async #findSeat(): Promise<Seat> {
    await sleep(Math.max(0, this.#notBefore - performance.now()));
    const environment = this.#environment;
    const access = await loadAccess(environment, this.#demo?.port);
    const configured = this.#demo ? [] : await configure(environment);
    const ours = {
      version: this.#version,
      channels: channelNames(configured),
      isIdle: configured.length === 0,
    };

    // Asking comes before binding: some systems let loopback and all addresses be bound side by side.
    for (let tries = 0; tries < MOST_TRIES; tries += 1) {
      const relay = new Relay(access);
      let isSeated = false;
      const theirs = await relay.attach(
        () => {
          relay.close();
          if (isSeated) this.#rejoinAfter(0);
        },
        () => this.#offer(access),
      );
      this.#hasMetOwner ||= theirs !== undefined;
      if (theirs && this.#demo) {
        // Real chat must never be taken for the demo's.
        relay.close();
        break;
      }

      // An owner that follows nothing would keep everyone from recording.
      if (theirs?.isIdle && !ours.isIdle) await relay.askToStepDown();
      else if (theirs) {
        isSeated = true;
        return { hub: relay, theirs, ours };
      }
      const owner = await Owner.claim({
        environment,
        access,
        version: this.#version,
        tools: this.#tools,
        demo: this.#demo,
        isSuccessor: this.#hasMetOwner,
        onSteppedDown: () => this.#giveWay(),
      });
      if (owner) return { hub: owner, theirs: ours, ours };
      await sleep(RETRY_PAUSE_MS * tries);
    }
    throw portTaken(access);
  }

  async #offer({ relayToken }: Access): Promise<Offer | undefined> {
    if (!this.#tools) return undefined;
    return (await (this.#annex ??= Annex.open(this.#tools, relayToken))).offer;
  }

  #giveWay(): void {
    if (!this.#demo) return this.#rejoinAfter(STEP_DOWN_PAUSE_MS);
    this.#isClosed = true;
    this.#demo.onDisplaced();
  }

  #rejoinAfter(pauseMs: number): void {
    if (this.#isClosed) return;
    this.#seat = undefined;
    this.#notBefore = performance.now() + pauseMs;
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
