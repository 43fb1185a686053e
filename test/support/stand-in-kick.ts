import { generateKeyPairSync, randomBytes, randomUUID, sign } from 'node:crypto';
import { type Answer, type Asked, type AtEnd, LoopbackOAuth, serve } from './loopback-service.ts';
import { freePort } from './system.ts';

export const BROADCASTER = 5100;
const SCOPES: Record<string, string> = {
  'GET /users': 'user:read',
  'GET /channels': 'channel:read',
  'GET /public/v2/categories': 'channel:read',
  'PATCH /channels': 'channel:write',
  'GET /events/subscriptions': 'events:subscribe',
  'POST /events/subscriptions': 'events:subscribe',
  'POST /chat': 'chat:write',
  'DELETE /chat/ID': 'moderation:chat_message:manage',
  'POST /moderation/bans': 'moderation:ban',
  'DELETE /moderation/bans': 'moderation:ban',
};
export const KICK_SCOPES = Object.values(SCOPES);
const CATEGORIES = [
  { id: 15, name: 'Just Chatting' },
  ...Array.from({ length: 40 }, (_, index) => ({ id: 100 + index, name: `Party Game ${index}` })),
  { id: 16, name: 'Chess' },
  { id: 17, name: 'Art' },
];
/** A slug has hyphens for a name's underscores, except on some channels. */
const SLUGS: Record<string, number> = { lurker: 99, 'night-owl': 98, old_hand: 97 };
const newUlid = () => `01${randomBytes(12).toString('hex').toUpperCase()}`;
const newKeys = () => generateKeyPairSync('rsa', { modulusLength: 2048 });
const USUAL_KEYS = newKeys();

interface Delivery {
  id?: string;
  sentAt?: number;
  /** Changes the body after it is signed. */
  alter?: (body: string) => string;
}

/** Kick's public API with its scopes and limits, and its signed webhooks. */
export class StandInKick {
  readonly oauth = new LoopbackOAuth(String(BROADCASTER));
  readonly calls: string[] = [];
  readonly posted: any[] = [];
  readonly deleted: string[] = [];
  readonly bans = new Map<number, any>();
  readonly subscriptions: { event: string; broadcaster_user_id: number }[] = [];
  readonly channel = {
    broadcaster_user_id: BROADCASTER,
    stream_title: 'Night stream',
    category: CATEGORIES[0],
    stream: {
      is_live: true,
      viewer_count: 7,
      start_time: '2026-11-03T19:00:00Z',
      key: 'sk_stream_key_value',
    },
  };
  /** Served in place of the key that signs. */
  publicKey: string | undefined;
  /** Answers every API call. */
  outage: Answer | undefined;
  hasWebhooksEnabled = true;
  dropsMessages = false;
  url = '';
  webhookPort = 0;
  loginPort = 0;
  #keys = USUAL_KEYS;

  static async start(atEnd?: AtEnd) {
    const kick = new StandInKick();
    kick.url = (await serve((asked) => kick.oauth.answer(asked) ?? kick.#answer(asked), atEnd)).url;
    [kick.webhookPort, kick.loginPort] = await Promise.all([freePort(), freePort()]);
    kick.oauth.expiresIn = '3600';
    kick.oauth.acceptsConsent = (query) =>
      query.redirect_uri === `http://localhost:${kick.loginPort}/kick/callback` &&
      !query.scope.includes('streamkey');
    return kick;
  }

  get endpoints() {
    return {
      KICK_API_BASE_URL: `${this.url}/public/v1`,
      KICK_AUTH_BASE_URL: this.url,
      KICK_WEBHOOK_PORT: String(this.webhookPort),
      KICK_LOGIN_PORT: String(this.loginPort),
    };
  }

  listenOnly() {
    return { ...this.endpoints, KICK_BROADCASTER_ID: String(BROADCASTER) };
  }

  withToken(scopes = KICK_SCOPES) {
    return { ...this.listenOnly(), KICK_ACCESS_TOKEN: this.oauth.issue(scopes) };
  }

  withClient() {
    return {
      ...this.endpoints,
      KICK_CLIENT_ID: this.oauth.clientId,
      KICK_CLIENT_SECRET: this.oauth.clientSecret,
    };
  }

  rotateKey() {
    this.#keys = newKeys();
  }

  /** The status, or 0 if nothing listens. */
  post(headers: Record<string, string>, body: string) {
    return fetch(`http://127.0.0.1:${this.webhookPort}/kick/webhook`, { method: 'POST', headers, body }).then(
      ({ status }) => status,
      () => 0,
    );
  }

  deliver(
    type: string,
    fields: object,
    { id = newUlid(), sentAt = Date.now(), alter = (body) => body }: Delivery = {},
  ) {
    const body = JSON.stringify({ broadcaster: { user_id: BROADCASTER }, ...fields }, undefined, 1);
    const timestamp = new Date(sentAt).toISOString();
    const headers = {
      'Kick-Event-Message-Id': id,
      'Kick-Event-Message-Timestamp': timestamp,
      'Kick-Event-Signature': sign(
        'sha256',
        Buffer.from(`${id}.${timestamp}.${body}`),
        this.#keys.privateKey,
      ).toString('base64'),
      'Kick-Event-Type': type,
      'Kick-Event-Version': '1',
    };
    return this.post(headers, alter(body));
  }

  say(content: string, fields: object = {}, delivery?: Delivery) {
    const message = {
      message_id: randomUUID(),
      sender: { user_id: 7, username: 'Some_Viewer', identity: null },
      content,
      created_at: new Date().toISOString(),
    };
    return this.deliver('chat.message.sent', { ...message, ...fields }, delivery);
  }

  #answer(asked: Asked): Answer {
    const route = asked.route.replace('/public/v1', '').replace(/\/chat\/.+/, '/chat/ID');
    const { query, body } = asked;
    const ok = (data: unknown): Answer => [200, { data, message: 'OK' }];
    const invalid: Answer = [400, { message: 'Invalid request' }];
    this.calls.push(route);
    if (this.outage) return this.outage;
    if (route === 'GET /public-key')
      return ok({
        public_key: this.publicKey ?? this.#keys.publicKey.export({ type: 'spki', format: 'pem' }),
      });
    const grant = this.oauth.grantOf(asked);
    if (!grant) return [401, { message: 'Unauthorized' }];
    if (!grant.scopes.includes(SCOPES[route]!)) return [403, { message: 'Forbidden' }];

    switch (route) {
      case 'GET /users':
        return ok([{ user_id: Number(grant.user), name: `user${grant.user}`, email: 'owner@example.com' }]);
      case 'GET /channels':
        if (query.slug in SLUGS) return ok([{ broadcaster_user_id: SLUGS[query.slug] }]);
        return ok(query.broadcaster_user_id === String(BROADCASTER) ? [this.channel] : []);
      case 'GET /public/v2/categories': {
        const limit = Number(query.limit ?? 25);
        const parts = query.name.toLowerCase().split(',');
        const found = CATEGORIES.filter(({ name }) =>
          parts.some((part: string) => name.toLowerCase().includes(part)),
        );
        return limit > 1000 ? invalid : ok(found.slice(0, limit));
      }
      case 'PATCH /channels':
        this.channel.stream_title = body.stream_title ?? this.channel.stream_title;
        this.channel.category = CATEGORIES.find(({ id }) => id === body.category_id) ?? this.channel.category;
        return [204];
      case 'GET /events/subscriptions':
        return ok(this.subscriptions);
      case 'POST /events/subscriptions': {
        if (!this.hasWebhooksEnabled)
          return ok(body.events.map((event: object) => ({ ...event, error: 'webhooks not enabled' })));
        const owner = grant.user === 'app' ? body.broadcaster_user_id : Number(grant.user);
        for (const { name } of body.events)
          this.subscriptions.push({ event: name, broadcaster_user_id: owner });
        return ok(body.events);
      }
      case 'POST /chat':
        if (
          [...new Intl.Segmenter().segment(body.content)].length > 500 ||
          Buffer.byteLength(body.content) > 2048
        )
          return invalid;
        if (body.type === 'user' && body.broadcaster_user_id !== BROADCASTER) return invalid;
        if (!this.dropsMessages) this.posted.push(body);
        return ok({ is_sent: !this.dropsMessages, message_id: randomUUID() });
      case 'DELETE /chat/ID':
        this.deleted.push(asked.route.split('/').at(-1)!);
        return [204];
      case 'POST /moderation/bans':
        if (
          !Number.isInteger(body.user_id) ||
          body.duration < 1 ||
          body.duration > 10_080 ||
          body.reason?.length > 100
        )
          return invalid;
        this.bans.set(body.user_id, body);
        return ok({});
      default:
        return this.bans.delete(body.user_id) ? ok({}) : invalid;
    }
  }
}
