import { EventEmitter } from 'node:events';
import { join } from 'node:path';
import {
  Arrivals,
  type ConnectionState,
  formatMoment,
  History,
  Log,
  type MessageRef,
  type Platform,
} from '@streamcrew/chat-core';
import type { Environment } from '@streamcrew/safety';
import { Connections } from './connections.ts';
import { Recorder } from './recorder.ts';
import { retentionDays } from './retention.ts';

const DAY_MS = 86_400_000;

export interface StateEvent {
  type: 'service_state';
  time: string;
  instanceId: string;
  service: string;
  connectionState: ConnectionState;
  previousConnectionState: ConnectionState;
  enabled: boolean;
  previousEnabled: boolean;
}

/** Made-up chat in place of every real platform. */
export interface Demo {
  platform: Platform;
  /** In place of CHAT_PORT, which stays what lasting things, such as a source in OBS, point at. */
  port: number;
  /** Keeps it out of the real history. */
  historyPath: string;
  /** A process that follows real chat has asked for the port, and this hub has closed. */
  onDisplaced(): void;
}

interface News {
  stored: [Arrivals];
  /** Stored messages were deleted, edited or taken off the screen. */
  amended: [readonly MessageRef[] | 'all'];
  selected: [];
  state: [StateEvent];
  viewers: [];
}

/** The history and the platform connections, in the one process that owns them. */
export class Hub {
  readonly environment: Environment;
  readonly demo: Demo | undefined;
  readonly history: History;

  readonly log: Log;
  readonly recorder: Recorder;
  readonly connections: Connections;
  readonly news = new EventEmitter<News>().setMaxListeners(0);

  static async start(environment: Environment, demo?: Demo): Promise<Hub> {
    const hub = new Hub(environment, await retentionDays(environment), demo);
    await hub.loadConnections().catch((error: unknown) => {
      // An open history would lock out every later attempt, in any process.
      hub.close();
      throw error;
    });
    return hub;
  }

  private constructor(environment: Environment, keptDays: number, demo: Demo | undefined) {
    this.environment = environment;
    this.demo = demo;
    this.history = new History(demo?.historyPath ?? join(environment.stateFolder, 'chat', 'history.db'), {
      amended: (messages) => this.news.emit('amended', messages),
      selected: () => this.news.emit('selected'),
    });
    this.log = new Log(this.history.database, environment.redactor);
    this.log.write('info', `Process ${process.pid} now runs the hub.`);
    const { setAsideAs } = this.history.database;
    if (setAsideAs)
      this.log.write('critical', `The history was damaged, and was set aside as ${setAsideAs}.`);

    this.recorder = new Recorder(this.history, this.log, keptDays * DAY_MS, () =>
      this.news.emit('stored', new Arrivals(this.history)),
    );
    this.connections = new Connections(this.history, {
      event: (event) => this.recorder.take(event),
      stored: () => this.recorder.stored(),
      log: (level, message, instanceId) => this.log.write(level, message, instanceId),
      streamStarted: ({ service, adapter }, time) => this.recorder.noteStream(service, adapter.channel, time),
      viewersChanged: () => this.news.emit('viewers'),
      changed: ({ instanceId, service, standing }, previous) =>
        this.news.emit('state', {
          type: 'service_state',
          time: formatMoment(Date.now()),
          instanceId,
          service,
          ...standing,
          previousConnectionState: previous.connectionState,
          previousEnabled: previous.enabled,
        }),
    });
  }

  loadConnections(): Promise<void> {
    return this.connections.load(this.environment, this.demo && [this.demo.platform]);
  }

  close(): void {
    // The next owner carries on, so nobody is told that the connections stop.
    this.news.removeAllListeners();
    this.connections.close();
    this.recorder.close();
    this.history.close();
  }
}
