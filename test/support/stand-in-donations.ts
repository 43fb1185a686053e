import { randomUUID } from 'node:crypto';
import { onTestFinished } from 'vitest';
import { type WebSocket, WebSocketServer } from 'ws';
import { type Answer, type Asked, type AtEnd, LoopbackOAuth, serve } from './loopback-service.ts';

export const DONATION_SERVICES = ['streamelements', 'streamlabs', 'donationalerts'] as const;
export type DonationService = (typeof DONATION_SERVICES)[number];
/** In every payload, and never to be stored. */
export const PRIVATE = { email: 'donor@example.com', shipping: { street: '12 Example Street' } };
const TOKEN = 'donation-feed-token';
const CHANNEL = '$alerts:donation_42';

/** The three donation services' sockets, and DonationAlerts' API. */
export class StandInDonations {
  readonly oauth = new LoopbackOAuth('42');
  socketsOpened = 0;
  pings = 0;
  pingMs = 50;
  /** Centrifugo answers the command too, which DonationAlerts' manual leaves out. */
  confirmsByJoinAlone = false;
  url = '';
  readonly #subscribed = new Map<WebSocket, DonationService>();

  static async start(atEnd: AtEnd = onTestFinished) {
    const services = new StandInDonations();
    const { server, url } = await serve(
      (asked) => services.oauth.answer(asked) ?? services.#api(asked),
      atEnd,
    );
    services.url = url;
    const sockets = new WebSocketServer({ server }).on('connection', (socket, request) => {
      const { pathname, searchParams } = new URL(request.url!, url);
      services.socketsOpened += 1;
      socket.on('close', () => services.#subscribed.delete(socket));
      if (pathname === '/astro') services.#streamElements(socket, searchParams);
      else if (pathname === '/socket.io/') services.#streamlabs(socket, searchParams);
      else services.#centrifugo(socket);
    });
    atEnd(() => sockets.clients.forEach((socket) => socket.terminate()));
    return services;
  }

  get endpoints() {
    const socket = this.url.replace('http', 'ws');
    return {
      STREAMELEMENTS_WS_URL: `${socket}/astro`,
      STREAMLABS_WS_URL: socket,
      DONATIONALERTS_WS_URL: `${socket}/connection/websocket`,
      DONATIONALERTS_API_BASE_URL: `${this.url}/api/v1`,
      DONATIONALERTS_AUTH_BASE_URL: `${this.url}/oauth`,
    };
  }

  env(service: DonationService, token?: string): Record<string, string> {
    const tokens = {
      streamelements: { STREAMELEMENTS_JWT_TOKEN: token ?? TOKEN },
      streamlabs: { STREAMLABS_SOCKET_TOKEN: token ?? TOKEN },
      donationalerts: {
        DONATIONALERTS_ACCESS_TOKEN:
          token ?? this.oauth.issue(['oauth-user-show', 'oauth-donation-subscribe']),
      },
    };
    return { ...this.endpoints, ...tokens[service] };
  }

  donate(id: string, message: string, { name = 'Donor', ...more }: Record<string, unknown> = {}) {
    const money = { amount: 4.5, currency: 'EUR', message };
    const tip = {
      _id: id,
      status: 'success',
      approved: 'allowed',
      createdAt: new Date(),
      donation: { user: { username: name, ...PRIVATE }, ...money },
      ...more,
    };
    const item = { id, _id: randomUUID(), name, ...money, amount: '4.5000', ...PRIVATE, ...more };
    const alert = { id, username: name, message_type: 'text', ...money, ...PRIVATE, ...more };
    const frames = {
      streamelements: JSON.stringify({ type: 'message', topic: 'channel.tips', data: tip }),
      streamlabs: `42${JSON.stringify(['event', { type: 'donation', message: [item] }])}`,
      donationalerts: JSON.stringify({ result: { channel: CHANNEL, data: { data: alert } } }),
    };
    for (const [socket, service] of this.#subscribed) socket.send(frames[service]);
  }

  sendToAll(frame: string) {
    for (const socket of this.#subscribed.keys()) socket.send(frame);
  }

  dropSockets() {
    for (const socket of this.#subscribed.keys()) socket.terminate();
  }

  #streamElements(socket: WebSocket, query: URLSearchParams) {
    if (query.get('reconnect_token') === 'next') this.#subscribed.clear();
    if (query.has('reconnect_token')) this.#subscribed.set(socket, 'streamelements');
    socket.send(JSON.stringify({ type: 'welcome' }));
    socket.on('message', (bytes: Buffer) => {
      const { nonce, data } = JSON.parse(bytes.toString());
      const isAllowed = data.token === TOKEN && data.token_type === 'jwt' && data.topic === 'channel.tips';
      if (isAllowed) this.#subscribed.set(socket, 'streamelements');
      socket.send(
        JSON.stringify({ type: 'response', nonce, error: isAllowed ? undefined : 'err_unauthorized' }),
      );
    });
  }

  #streamlabs(socket: WebSocket, query: URLSearchParams) {
    socket.send(`0${JSON.stringify({ sid: 'a', pingInterval: this.pingMs, pingTimeout: 60_000 })}`);
    if (query.get('token') !== TOKEN || query.get('EIO') !== '3')
      return socket.send('44"Authentication error"');
    this.#subscribed.set(socket, 'streamlabs');
    socket.send('40');
    socket.on('message', (bytes: Buffer) => {
      if (bytes.toString() !== '2') return socket.close();
      this.pings += 1;
      socket.send('3');
    });
  }

  #centrifugo(socket: WebSocket) {
    socket.on('message', (bytes: Buffer) => {
      const { id, method = 0, params } = JSON.parse(bytes.toString());
      if (method === 0 && params.token === 'socket-token')
        return socket.send(JSON.stringify({ id, result: { client: 'c1' } }));
      if (method === 7) return socket.send(JSON.stringify({ id }));
      if (params.token !== `c1:${CHANNEL}`) return socket.send(JSON.stringify({ id, error: { code: 103 } }));
      this.#subscribed.set(socket, 'donationalerts');
      const joined = { result: { type: 1, channel: CHANNEL, data: { info: { user: '42' } } } };
      if (this.confirmsByJoinAlone) return socket.send(JSON.stringify(joined));
      socket.send(`${JSON.stringify({ id, result: {} })}\n${JSON.stringify(joined)}\n`);
    });
  }

  #api(asked: Asked): Answer {
    const isProfile = asked.route === 'GET /api/v1/user/oauth';
    const grant = this.oauth.grantOf(asked);
    if (!grant) return [401, { message: 'Unauthenticated.' }];
    if (!grant.scopes.includes(isProfile ? 'oauth-user-show' : 'oauth-donation-subscribe')) return [403, {}];
    if (isProfile)
      return [
        200,
        { data: { id: 42, name: 'streamer', socket_connection_token: 'socket-token', ...PRIVATE } },
      ];
    return [
      200,
      {
        channels: asked.body.channels.map((channel: string) => ({
          channel,
          token: `${asked.body.client}:${channel}`,
        })),
      },
    ];
  }
}
