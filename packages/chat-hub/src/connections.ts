import {
  type ChatMessage,
  Connection,
  type ConnectionObserver,
  type Filter,
  type History,
  type Platform,
  serviceId,
} from '@streamcrew/chat-core';
import { closestName, type Environment, pollUntil, unknownName } from '@streamcrew/safety';
import { configure, platforms } from './platforms.ts';

const SETTLING_MS = 3000;

export const SWITCHED_OFF = 'It is switched off. set_service_enabled switches it on.';
export const HOW_TO_SET_UP = `No chat is followed. ${platforms.map(({ setUp }) => setUp).join(' ')}`;

/** The configured channels. Which of them are switched off is stored, so that it outlasts the hub's owner. */
export class Connections {
  all: readonly Connection[] = [];
  readonly #history: History;
  readonly #observer: ConnectionObserver;
  #loadedAt = 0;

  constructor(history: History, observer: ConnectionObserver) {
    this.#history = history;
    this.#observer = observer;
  }

  /** Replaces those that are running. */
  async load(environment: Environment, among?: readonly Platform[]): Promise<void> {
    const configured = await configure(environment, among);
    this.close();
    this.all = configured.map(
      ({ instanceId, service, adapter }) => new Connection(instanceId, service, adapter, this.#observer),
    );
    this.#loadedAt = performance.now();
    for (const connection of this.all) {
      connection.setEnabled(
        !this.#history.database.get(
          'SELECT 1 FROM disabled_connections WHERE instance_id = ?',
          connection.instanceId,
        ),
      );
    }
  }

  /** Just after a start, waits briefly for the first attempts: "connecting" would tell the caller nothing. */
  async settle(afterStartMs = SETTLING_MS): Promise<void> {
    const isBusy = async (): Promise<boolean> =>
      this.all.some(({ standing, problem }) => standing.connectionState === 'connecting' && !problem);
    await pollUntil(isBusy, (busy) => !busy, this.#loadedAt + afterStartMs - performance.now());
  }

  get(instanceId: string): Connection {
    const connection = this.#find(instanceId);
    if (connection) return connection;
    const known = this.all.map((candidate) => candidate.instanceId);
    throw unknownName('connection', instanceId, known, known.length > 0 ? '' : HOW_TO_SET_UP);
  }

  /** The first channel of each platform. The others are usually someone else's. */
  own(): Connection[] {
    return this.all.filter(({ instanceId, service }) => instanceId === service);
  }

  of({ service, channel }: ChatMessage): Connection | undefined {
    return this.all.find(
      (connection) => connection.service === service && connection.adapter.channel === channel,
    );
  }

  /** Whether a reader needs to be told which channel a message is from. */
  isAmbiguous({ service, channel }: ChatMessage): boolean {
    return (
      channel !== '' &&
      this.all.some((other) => other.service === service && other.adapter.channel !== channel)
    );
  }

  /** A platform id stands for all its channels, and `platform:channel` for one. */
  scope(name: string | undefined): Pick<Filter, 'service' | 'channel'> {
    const [, service, channel] = /^([^:]+)(?::(.+))?$/.exec(name === 'all' ? '' : (name ?? '')) ?? [];
    return { service: service && serviceId(service), channel: channel?.toLowerCase() };
  }

  /** A slip would read as a silent chat. Other names pass, as tools may add messages under any. */
  refuseMisspelt(service: string | undefined): void {
    const known = platforms.map((platform) => platform.service);
    if (service === undefined || known.includes(service) || !closestName(service, known)) return;
    if (this.#history.database.get('SELECT 1 FROM messages WHERE service = ? LIMIT 1', service)) return;
    throw unknownName('platform', service, known);
  }

  setEnabled(connection: Connection, enabled: boolean): void {
    const sql = enabled
      ? 'DELETE FROM disabled_connections WHERE instance_id = ?'
      : 'INSERT OR IGNORE INTO disabled_connections VALUES (?)';
    this.#history.database.run(sql, connection.instanceId);
    connection.setEnabled(enabled);
  }

  close(): void {
    for (const connection of this.all) connection.setEnabled(false);
  }

  #find(name: string): Connection | undefined {
    const { service, channel } = this.scope(name);
    return this.all.find(
      (connection) =>
        connection.service === service && (channel === undefined || connection.adapter.channel === channel),
    );
  }
}
