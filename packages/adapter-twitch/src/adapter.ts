import type { Adapter, PlatformActions, Sink } from '@streamcrew/chat-core';
import { errorCode, Failure, messageOf } from '@streamcrew/safety';
import { bridge, type Reader } from './bridge.ts';
import { readEventSub } from './eventsub/read.ts';
import { requireScope } from './helix/account.ts';
import { TwitchActions } from './helix/actions.ts';
import type { Helix, User } from './helix/client.ts';
import { StreamWatch } from './helix/stream-watch.ts';
import { readIrc } from './irc/read.ts';
import type { TwitchSettings } from './settings.ts';

const PROBE_TIMEOUT_MS = 5000;

export interface ChannelOptions {
  /** With neither a name nor an id, it is the account's own channel. */
  name?: string;
  id?: string;
  /** An account may hold only three EventSub sockets, so further channels are read over IRC. */
  usesEventSub: boolean;
}

export class TwitchAdapter implements Adapter {
  readonly actions: PlatformActions;
  readonly probe: Adapter['probe'];
  readonly #settings: TwitchSettings;
  readonly #helix: Helix;
  readonly #options: ChannelOptions;
  #user: User | undefined;
  #roomId: string | undefined;
  #notices: string[] = [];
  #anonymousBecause: string | undefined;

  constructor(settings: TwitchSettings, helix: Helix, stateFolder: string, options: ChannelOptions) {
    this.#settings = settings;
    this.#helix = helix;
    this.#options = options;
    this.actions = new TwitchActions(helix, stateFolder, () => this.#channelId());
    this.probe = options.name ? () => this.#probe() : undefined;
  }

  get channel(): string {
    return this.#user?.login ?? this.#options.name ?? '';
  }

  get platformId(): string | undefined {
    return this.#user?.id ?? this.#roomId;
  }

  notices(): string[] {
    return this.#anonymousBecause === undefined ? this.#notices : [this.#anonymousBecause];
  }

  /** Joins anonymously, and leaves at once. */
  async #probe(): Promise<void> {
    const joined = new AbortController();
    const sink: Sink = { state: () => joined.abort(), event() {}, stream() {}, log() {} };
    const timeoutMs = Math.min(this.#settings.timeoutMs, PROBE_TIMEOUT_MS);
    await readIrc({ ...this.#settings, timeoutMs }, this.channel, sink, joined.signal);
  }

  async read(sink: Sink, signal: AbortSignal): Promise<void> {
    this.#notices = [];
    let wasConnected = false;
    const loggedIn: Reader = (inner, attempt) =>
      this.#readLoggedIn(
        {
          ...inner,
          state: (state) => {
            wasConnected = true;
            this.#anonymousBecause = undefined;
            inner.state(state);
          },
        },
        attempt,
      );
    const anonymous: Reader = (inner, attempt) =>
      readIrc(this.#settings, this.channel, inner, attempt, (roomId) => (this.#roomId = roomId));
    const explain = (error: unknown): void => {
      const notice = `Reading anonymously. ${messageOf(error)}`;
      if (notice !== this.#anonymousBecause) sink.log('info', notice);
      this.#anonymousBecause = notice;
    };

    try {
      await loggedIn(sink, signal);
    } catch (error) {
      // Chat can be read without an account, so neither a dead login nor an outage of the API need end it.
      const code = errorCode(error);
      if (wasConnected || !this.channel || code === 'no_channel' || code === 'bad_setting') throw error;
      explain(error);
      await (code === 'login_needed' || !this.#options.usesEventSub
        ? anonymous(sink, signal)
        : bridge(loggedIn, anonymous, sink, signal, explain));
    }
  }

  async #readLoggedIn(sink: Sink, signal: AbortSignal): Promise<void> {
    const helix = this.#helix;
    // The token may be why the last connection ended.
    helix.account.doubt();
    const identity = await helix.account.identity();
    const channelId = await this.#channelId();
    const stream = new StreamWatch(helix, channelId, sink);
    await stream.start(signal);
    if (!this.#options.usesEventSub) return readIrc(this.#settings, this.channel, sink, signal);

    requireScope(identity, 'user:read:chat');
    const lacking = (notice: string): void => void this.#notices.push(notice);
    return readEventSub(
      { settings: this.#settings, helix, identity, channelId, stream, lacking },
      sink,
      signal,
    );
  }

  async #channelId(): Promise<string> {
    this.#user ??= await this.#lookUp();
    return this.#user.id;
  }

  async #lookUp(): Promise<User> {
    const { name, id } = this.#options;
    const [user] = await this.#helix.get<User>('/users', id ? { id } : name ? { login: name } : {});
    if (!user) {
      throw new Failure(
        'no_channel',
        `Twitch has no channel "${id ?? name}". Check ${id ? 'TWITCH_BROADCASTER_ID' : 'TWITCH_CHANNEL'}.`,
      );
    }
    if (name && user.login !== name) {
      throw new Failure(
        'bad_setting',
        `TWITCH_BROADCASTER_ID is the id of "${user.login}", but TWITCH_CHANNEL is "${name}". Correct or remove one.`,
      );
    }
    return user;
  }
}
