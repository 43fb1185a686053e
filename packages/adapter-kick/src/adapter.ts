import {
  type Adapter,
  Chatters,
  formatMoment,
  listenForWebhooks,
  type Login,
  type PlatformActions,
  repeat,
  type Sink,
  skipIfMalformed,
} from '@streamcrew/chat-core';
import { type Environment, errorCode, Failure, messageOf } from '@streamcrew/safety';
import { KickActions } from './actions.ts';
import { KickApi, LOG_IN } from './api/client.ts';
import { ensureSubscriptions } from './api/subscriptions.ts';
import { readSettings, WEBHOOK_PATH } from './settings.ts';
import { StreamWatch } from './stream-watch.ts';
import { type Delivery, eventOf } from './webhooks/events.ts';
import { Gate } from './webhooks/gate.ts';
import { SigningKey } from './webhooks/signing-key.ts';

const UPKEEP_MS = 60_000;
const SUBSCRIBED_FOR_MS = 10 * 60_000;
/** After this long without an event, we no longer claim that they get through. */
const RECEIVING_FOR_MS = 10 * 60_000;

export class KickAdapter implements Adapter {
  readonly channel: string;
  readonly actions: PlatformActions;
  readonly #broadcasterId: number;
  readonly #port: number;
  readonly #isLoggedIn: boolean;
  readonly #api: KickApi;
  readonly #key: SigningKey;
  readonly #gate: Gate;
  readonly #chatters = new Chatters();
  #subscriptions: { checkedAt: number; problem?: string } | undefined;

  constructor(environment: Environment, login: Login | undefined) {
    const settings = readSettings(environment);
    const broadcasterId = settings.broadcasterId ?? Number(login?.userId);
    if (!broadcasterId)
      throw new Failure('bad_setting', "Set KICK_BROADCASTER_ID to the channel's numeric user id.");
    // The name is not known without a login, and can change.
    this.channel = String(broadcasterId);
    this.#broadcasterId = broadcasterId;
    this.#port = settings.webhookPort;
    this.#isLoggedIn = Boolean(settings.accessToken ?? login);
    this.#api = new KickApi(environment, settings);
    this.#key = new SigningKey(settings.apiUrl);
    this.#gate = new Gate(this.#key, broadcasterId);
    this.actions = new KickActions({
      api: this.#api,
      chatters: this.#chatters,
      broadcasterId,
      stateFolder: environment.stateFolder,
    });
  }

  get webhook(): Adapter['webhook'] {
    return { port: this.#port, setting: 'KICK_WEBHOOK_PORT' };
  }

  async read(sink: Sink, signal: AbortSignal): Promise<void> {
    const stream = new StreamWatch(sink);
    const accept = (delivery: Delivery): void => {
      // A stopped sink drops events, and Kick must not be told that this one arrived.
      signal.throwIfAborted();
      skipIfMalformed(sink, () => {
        stream.notified(delivery);
        const event = eventOf(delivery, this.channel, Date.now());
        const { user_id: userId, username } = delivery.body.sender ?? {};
        if (userId && typeof username === 'string') this.#chatters.saw(String(userId), username);
        if (event) sink.event(event);
      });
    };
    const upkeep = (): Promise<unknown> =>
      Promise.all([
        this.#key.prepare(),
        ...(this.#isLoggedIn ? [stream.poll(this.#api, this.#broadcasterId), this.#keepSubscribed()] : []),
      ]);

    try {
      await listenForWebhooks({
        port: this.#port,
        path: WEBHOOK_PATH,
        signal,
        listening: () => void repeat(UPKEEP_MS, signal, upkeep).then(() => sink.state('connected')),
        answer: (request) => this.#gate.answer(request, accept),
      });
    } catch (error) {
      if (errorCode(error) !== 'port_taken') throw error;
      throw new Failure('port_taken', `${messageOf(error)} Close what uses it, or set KICK_WEBHOOK_PORT.`);
    }
  }

  notices(): string[] {
    return this.#isLoggedIn
      ? []
      : [
          `Not logged in to Kick, so there is no subscription upkeep, sending, moderation or viewer count. ${LOG_IN}`,
        ];
  }

  suspicions(): string[] {
    const lead = this.#isSubscribed() ? 'Subscribed, but not receiving.' : 'Not receiving.';
    const tunnel = `Unless chat is quiet, check that the app's webhook URL is a running tunnel to http://127.0.0.1:${this.#port}${WEBHOOK_PATH}.`;
    const problem = this.#subscriptions?.problem;
    return [
      ...(problem ? [`Not subscribed. ${problem}`] : []),
      ...this.#gate.suspicions(),
      ...(this.#isReceiving() ? [] : [`${lead} ${tunnel}`]),
    ];
  }

  async report(): Promise<object> {
    const { lastAcceptedAt, counts } = this.#gate;
    const lastEventAt = lastAcceptedAt && formatMoment(lastAcceptedAt);
    return {
      webhooks: { subscribed: this.#isSubscribed(), receiving: this.#isReceiving(), lastEventAt, ...counts },
    };
  }

  /** Null if we cannot tell. */
  #isSubscribed(): boolean | null {
    return this.#subscriptions ? this.#subscriptions.problem === undefined : null;
  }

  #isReceiving(): boolean {
    return Date.now() - (this.#gate.lastAcceptedAt ?? 0) < RECEIVING_FOR_MS;
  }

  async #keepSubscribed(): Promise<void> {
    if (this.#isSubscribed() && Date.now() - (this.#subscriptions?.checkedAt ?? 0) < SUBSCRIBED_FOR_MS)
      return;
    const problem = await ensureSubscriptions(this.#api, this.#broadcasterId).then(
      () => undefined,
      messageOf,
    );
    this.#subscriptions = { checkedAt: Date.now(), problem };
  }
}
