import { Failure, messageOf, sleepOrAbort } from '@streamcrew/safety';
import type { LogLevel } from '../history/log.ts';
import type { ChatEvent, ConnectionState } from '../model.ts';
import type { Adapter, Sink, StreamStatus } from './adapter.ts';
import { SKIPPED, soundEvent, soundStatus } from './malformed.ts';

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 30_000;
/** A connection that lasted this long was healthy, so its loss starts the back-off afresh. */
const HEALTHY_MS = 30_000;

export interface Standing {
  enabled: boolean;
  connectionState: ConnectionState;
}

export interface ConnectionObserver {
  event(event: ChatEvent): void;
  changed(connection: Connection, previous: Standing): void;
  streamStarted(connection: Connection, time: number): void;
  viewersChanged?(): void;
  log(level: LogLevel, message: string, instanceId: string): void;
}

/** Keeps one adapter reading: starts it again after every loss, with back-off, and remembers what went wrong. */
export class Connection {
  readonly instanceId: string;
  readonly service: string;
  readonly adapter: Adapter;
  standing: Standing = { enabled: false, connectionState: 'not_connected' };
  stream: StreamStatus | undefined;
  /** Why it is not connected. */
  problem: string | undefined;
  readonly #observer: ConnectionObserver;
  #stopper: AbortController | undefined;

  constructor(instanceId: string, service: string, adapter: Adapter, observer: ConnectionObserver) {
    this.instanceId = instanceId;
    this.service = service;
    this.adapter = adapter;
    this.#observer = observer;
  }

  setEnabled(enabled: boolean): void {
    if (enabled === this.standing.enabled) return;
    this.#stopper?.abort();
    this.problem = undefined;
    this.stream = undefined;
    this.#become(enabled ? 'connecting' : 'not_connected', enabled);
    if (!enabled) return;
    this.#stopper = new AbortController();
    void this.#keepReading(this.#stopper.signal);
  }

  async #keepReading(stopped: AbortSignal): Promise<void> {
    let failures = 0;
    while (!stopped.aborted) {
      this.#become('connecting');
      const began = performance.now();
      const error = await this.#readOnce(stopped);
      if (stopped.aborted) return;

      failures = performance.now() - began > HEALTHY_MS ? 1 : failures + 1;
      const problem = messageOf(error);
      if (problem !== this.problem) this.#observer.log('warning', problem, this.instanceId);
      this.problem = problem;
      this.stream = undefined;
      this.#become('not_connected');
      await sleepOrAbort(this.#pauseAfter(error, failures), stopped);
    }
  }

  #pauseAfter(error: unknown, failures: number): number {
    const usualMs = Math.min(FIRST_PAUSE_MS * 2 ** (failures - 1), LONGEST_PAUSE_MS);
    return Math.max(usualMs * (0.5 + Math.random() / 2), this.adapter.pauseAfter?.(error, failures) ?? 0);
  }

  /** Resolves with the reason that it ended. Whatever the attempt started ends with it. */
  async #readOnce(stopped: AbortSignal): Promise<unknown> {
    const attempt = new AbortController();
    const signal = AbortSignal.any([stopped, attempt.signal]);
    try {
      await this.adapter.read(this.#sink(signal), signal);
      return new Failure('disconnected', 'The connection ended.');
    } catch (error) {
      return error;
    } finally {
      attempt.abort();
    }
  }

  #sink(signal: AbortSignal): Sink {
    const whileCurrent =
      <Args extends unknown[]>(report: (...args: Args) => void) =>
      (...args: Args): void => {
        if (!signal.aborted) report(...args);
      };
    return {
      event: whileCurrent((event) => {
        const sound = soundEvent(event);
        if (sound) this.#observer.event(sound);
        else this.#observer.log('warning', SKIPPED, this.instanceId);
      }),
      log: whileCurrent((level, message) => this.#observer.log(level, message, this.instanceId)),
      state: whileCurrent((state) => {
        if (state !== this.standing.connectionState)
          this.#observer.log('info', `Now ${state}.`, this.instanceId);
        this.problem = undefined;
        this.#become(state);
      }),
      stream: whileCurrent((stream) => {
        this.stream = stream && soundStatus(stream);
        this.#observer.viewersChanged?.();
        if (this.stream?.startedAt) this.#observer.streamStarted(this, this.stream.startedAt);
      }),
    };
  }

  #become(connectionState: ConnectionState, enabled = this.standing.enabled): void {
    const previous = this.standing;
    if (connectionState === previous.connectionState && enabled === previous.enabled) return;
    this.standing = { enabled, connectionState };
    this.#observer.changed(this, previous);
  }
}
