import type { Action, Environment } from '@streamcrew/safety';
import type { LogLevel } from '../history/log.ts';
import type { ChatEvent } from '../model.ts';

/** All that the hub knows of a platform. */
export interface Platform {
  service: string;
  /** One sentence on how to start following it. */
  setUp: string;
  /** One adapter for each configured channel, the streamer's own first. It must not touch the network. */
  adapters(environment: Environment): Promise<Adapter[]>;
  /** `say` shows a line to the person at the terminal. */
  login?(environment: Environment, say: (line: string) => void): Promise<void>;
}

/** One channel. The hub owns retries, storage and repeats, so an adapter only translates. */
export interface Adapter {
  readonly channel: string;
  /** The platform's own id for the channel, once that is known. */
  readonly platformId?: string;
  /** Reads until `signal` aborts. It rejects when the connection is lost, with a Failure that says what to do. */
  read(sink: Sink, signal: AbortSignal): Promise<void>;
  /** What its settings leave out or get wrong. */
  notices(): string[];
  /** Why nothing may be arriving although it is connected. */
  suspicions?(): string[];
  /** Where an attempt has a price: the least pause after `error`, the latest of `failures` in a row. */
  pauseAfter?(error: unknown, failures: number): number;
  /** Nobody watches there, as with a donation service, so it leaves no gap in the viewer total. */
  readonly hasNoAudience?: boolean;
  /** Where `read` listens for webhooks, and the setting that moves it. */
  readonly webhook?: { host?: string; port: number; setting: string };
  /** Resolves if the channel can be reached. Only where finding out is free and touches no account. */
  probe?(): Promise<void>;
  /** More fields for its entry in `get_state`, such as what is left of a quota. */
  report?(): Promise<object>;
  /** Takes input that a tool hands in, in place of reading it from the platform. */
  receive?(input: unknown): Promise<object>;
  readonly actions?: PlatformActions;
}

export interface Sink {
  event(event: ChatEvent): void;
  state(state: 'connected' | 'waiting_for_live'): void;
  /** Undefined when it is no longer known. */
  stream(stream: StreamStatus | undefined): void;
  log(level: LogLevel, message: string): void;
}

export interface StreamStatus {
  live: boolean;
  viewers?: number;
  /** Epoch milliseconds. */
  startedAt?: number;
  title?: string;
  category?: string;
}

/** Ids are the platform's own, without our prefix. */
export type UserRef = { id: string } | { name: string };

/** Each case carries what it needs, so that a missing field cannot turn it into another. */
export type Moderation =
  | { action: 'delete'; messageId: string }
  | { action: 'timeout'; user: UserRef; seconds: number; reason?: string }
  | { action: 'ban'; user: UserRef; reason?: string }
  | { action: 'unban'; user: UserRef };

export interface StreamInfo {
  title?: string;
  category?: string;
}

export interface ClipOrder {
  type: 'clip' | 'marker';
  title?: string;
  seconds?: number;
}

export interface PlatformActions {
  /** In code points, unless there is a `lengthOf`. */
  readonly longestMessage: number;
  readonly lengthOf?: (text: string) => number;
  /** The user has not allowed writes here, so a call that names no platform leaves it out. */
  readonly isShut?: boolean;
  send(text: string, replyTo: string | undefined, signal: AbortSignal): Action<{ id: string }>;
  /** Where a person has to approve each post, the bot leaves its reply here in place of sending it. */
  draft?(text: string, replyTo: string): Action<{ id: string }>;
  moderate?(order: Moderation): Action<{ userId?: string }>;
  setStreamInfo?(info: StreamInfo): Action;
  clip?(order: ClipOrder): Action;
}
