import { randomUUID } from 'node:crypto';
import { errorCode, Failure, type JsonObject, sleepOrAbort, unknownName } from '@streamcrew/safety';
import type { ObsClient } from './connection/client.ts';
import { CONNECTION_CLOSED } from './connection/protocol.ts';
import protocol from './raw/protocol.generated.json' with { type: 'json' };

const MOST_KEPT = 5000;
/** Below the limit on a result, so that the cursor is never past an event that was cut. */
const MAX_PAGE_BYTES = 25_000;
const RECONNECT_PAUSE_MS = 500;

/** OBS raises these many times a second, and only for clients that ask. */
const HIGH_VOLUME = [
  'InputVolumeMeters',
  'InputActiveStateChanged',
  'InputShowStateChanged',
  'SceneItemTransformChanged',
];
const EVENT_TYPES = [...protocol.events.filter((type) => !HIGH_VOLUME.includes(type)), CONNECTION_CLOSED];

interface LoggedEvent {
  type: string;
  time: string;
  data?: JsonObject;
}

export interface EventWait {
  types?: readonly string[];
  /** From an earlier result. Without it, only later events count. */
  cursor?: string;
  timeoutMs: number;
  signal: AbortSignal;
}

export interface EventPage {
  events: LoggedEvent[];
  cursor: string;
  timed_out?: true;
  has_more?: true;
  /** Events before this page are lost: the cursor is too old, or from before this server started. */
  missed?: true;
}

/** Keeps OBS's recent events, so that a caller who polls with a cursor misses none between calls. */
export class EventLog {
  readonly #client: ObsClient;
  readonly #run = randomUUID().slice(0, 8);
  readonly #events: LoggedEvent[] = [];
  readonly #waiters = new Set<() => void>();
  #droppedCount = 0;

  constructor(client: ObsClient) {
    this.#client = client;
    client.onEvent(({ eventType, eventData }) => {
      if (HIGH_VOLUME.includes(eventType)) return;
      this.#events.push({ type: eventType, time: new Date().toISOString(), data: eventData });
      if (this.#events.length > MOST_KEPT * 1.2)
        this.#droppedCount += this.#events.splice(0, this.#events.length - MOST_KEPT).length;
      for (const wake of this.#waiters) wake();
    });
  }

  async wait({ types, cursor, timeoutMs, signal }: EventWait): Promise<EventPage> {
    const stranger = types?.find((type) => !EVENT_TYPES.includes(type));
    if (stranger !== undefined) throw unknownName('event', stranger, EVENT_TYPES);
    const deadline = performance.now() + timeoutMs;
    let position = cursor === undefined ? this.#droppedCount + this.#events.length : this.#positionOf(cursor);
    if (cursor === undefined) await this.#client.info();

    for (;;) {
      const { page, next } = this.#pageFrom(position, types);
      if (page.events.length > 0 || page.missed) return page;
      position = next;
      const connected = await this.#connect();
      const leftMs = deadline - performance.now();
      if (this.#droppedCount + this.#events.length > position && leftMs > 0) continue;
      if (leftMs <= 0 || signal.aborted) {
        // A quiet OBS and a closed one must not look alike.
        if (connected !== true) throw connected;
        return { ...page, timed_out: true };
      }
      await this.#nextEvent(connected === true ? leftMs : Math.min(leftMs, RECONNECT_PAUSE_MS), signal);
    }
  }

  /** The failure is returned if waiting may mend it. */
  async #connect(): Promise<true | Error> {
    try {
      await this.#client.info({ once: true });
      return true;
    } catch (error) {
      if (errorCode(error) === 'obs_closed') return error as Error;
      throw error;
    }
  }

  async #nextEvent(timeoutMs: number, cancelled: AbortSignal): Promise<void> {
    const woken = new AbortController();
    const wake = (): void => woken.abort();
    this.#waiters.add(wake);
    await sleepOrAbort(timeoutMs, AbortSignal.any([woken.signal, cancelled]));
    this.#waiters.delete(wake);
  }

  #pageFrom(position: number, types: readonly string[] | undefined): { page: EventPage; next: number } {
    const page: EventPage = { events: [], cursor: '', missed: position < this.#droppedCount || undefined };
    let next = Math.max(position, this.#droppedCount);
    let bytes = 0;
    for (const event of this.#events.slice(next - this.#droppedCount)) {
      // A closed connection is a gap in every kind of event, so no filter hides it.
      if (!types?.length || types.includes(event.type) || event.type === CONNECTION_CLOSED) {
        bytes += Buffer.byteLength(JSON.stringify(event));
        if (bytes > MAX_PAGE_BYTES && page.events.length > 0) {
          page.has_more = true;
          break;
        }
        page.events.push(event);
      }
      next += 1;
    }
    return { page: { ...page, cursor: `${this.#run}.${next}` }, next };
  }

  #positionOf(cursor: string): number {
    const [, run, position] = /^([0-9a-f]{8})\.(\d+)$/.exec(cursor) ?? [];
    if (run === undefined)
      throw new Failure('bad_arguments', 'cursor must be one that an earlier call returned.');
    return run === this.#run ? Number(position) : -1;
  }
}
