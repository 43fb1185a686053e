// Twitch's Helix and login endpoints, with the refusals that its reference lists.
import { randomUUID } from 'node:crypto';

export const CLIENT_ID = 'stand-in-client';
export const USERS = { streamer: '1001', helper_bot: '1002', viewer: '1003', neighbour: '1004' };
export const ALL_SCOPES =
  `user:read:chat user:write:chat moderator:manage:banned_users moderator:manage:chat_messages
  moderator:read:followers channel:read:redemptions channel:manage:broadcast clips:edit`.split(/\s+/);

const SCOPES: Record<string, string> = {
  'POST /helix/chat/messages': 'user:write:chat',
  'POST /helix/moderation/bans': 'moderator:manage:banned_users',
  'DELETE /helix/moderation/bans': 'moderator:manage:banned_users',
  'DELETE /helix/moderation/chat': 'moderator:manage:chat_messages',
  'PATCH /helix/channels': 'channel:manage:broadcast',
  'POST /helix/streams/markers': 'channel:manage:broadcast',
  'POST /helix/clips': 'clips:edit',
};
const CATEGORIES = [
  { id: '71', name: 'Chess' },
  { id: '72', name: 'Chess Ultra' },
];

type Reply = [status: number, body?: object];
type Grant = { login: keyof typeof USERS; scopes: string[] };
export type Received = { route: string; query: Record<string, string>; body: any };

const refuse = (status: number, message: string): Reply => [status, { error: 'Error', status, message }];
const data = (...rows: object[]): Reply => [200, { data: rows }];

export class TwitchApi {
  readonly received: Received[] = [];
  readonly tokens = new Map<string, Grant>();
  readonly refreshTokens = new Map<string, Grant>();
  /** By session id. */
  readonly subscriptions = new Map<string, Set<string>>();
  readonly posted: string[] = [];
  readonly bans = new Map<string, number | 'permanent'>();
  readonly deleted: string[] = [];
  channel = { title: 'Old title', game_id: '1', game_name: 'Art' };
  stream: object | undefined;
  dropReason: object | undefined;
  failSubscriptions = false;
  /** The reply to the next send, whatever it asks. */
  cannedSend: object | undefined;
  #device: { scopes: string[]; polls: number } | undefined;

  grant(login: Grant['login'] = 'streamer', scopes = ALL_SCOPES) {
    const pair = { access_token: `access-${randomUUID()}`, refresh_token: `refresh-${randomUUID()}` };
    this.tokens.set(pair.access_token, { login, scopes });
    this.refreshTokens.set(pair.refresh_token, { login, scopes });
    return { ...pair, expires_in: 14_000, scope: scopes, token_type: 'bearer' };
  }

  count(route: string) {
    return this.received.filter((request) => request.route === route).length;
  }

  answer(request: Received, headers: Record<string, unknown>): Reply {
    this.received.push(request);
    const [scheme, token = ''] = String(headers.authorization).split(' ');
    const grant = this.tokens.get(token);
    if (request.route.includes('/oauth2/'))
      return this.#oauth(request, scheme === 'OAuth' ? grant : undefined);
    if (!grant || scheme !== 'Bearer') return refuse(401, 'Invalid OAuth token');
    if (headers['client-id'] !== CLIENT_ID) return refuse(401, 'Client ID and OAuth token do not match');
    const scope = SCOPES[request.route];
    if (scope && !grant.scopes.includes(scope)) return refuse(401, `Missing scope: ${scope}`);
    return this.#helix(request, grant);
  }

  #oauth({ route, body }: Received, grant: Grant | undefined): Reply {
    if (route === 'GET /oauth2/validate') {
      return grant
        ? [200, { ...grant, client_id: CLIENT_ID, user_id: USERS[grant.login], expires_in: 9000 }]
        : refuse(401, 'invalid access token');
    }
    if (body.client_id !== CLIENT_ID) return refuse(400, 'invalid client');
    if (route === 'POST /oauth2/device') {
      this.#device = { scopes: body.scopes.split(' '), polls: 0 };
      return [
        200,
        {
          device_code: 'device',
          user_code: 'ABCD',
          verification_uri: 'https://example.test/activate',
          interval: 0.05,
          expires_in: 60,
        },
      ];
    }
    if (body.grant_type === 'refresh_token') {
      const old = this.refreshTokens.get(body.refresh_token);
      this.refreshTokens.delete(body.refresh_token);
      return old ? [200, this.grant(old.login, old.scopes)] : refuse(400, 'Invalid refresh token');
    }
    if (!this.#device || body.device_code !== 'device') return refuse(400, 'invalid device code');
    return ++this.#device.polls < 3
      ? refuse(400, 'authorization_pending')
      : [200, this.grant('streamer', this.#device.scopes)];
  }

  #helix({ route, query, body }: Received, grant: Grant): Reply {
    const self = USERS[grant.login];
    if (route.includes('/moderation/') && query.moderator_id !== self)
      return refuse(401, 'moderator_id must match the token');
    switch (route.replace('/helix', '')) {
      case 'GET /users': {
        const wanted = query.id ?? query.login ?? self;
        return data(
          ...Object.entries(USERS)
            .filter((user) => user.includes(wanted))
            .map(([login, id]) => ({ id, login })),
        );
      }
      case 'GET /streams':
        return this.stream ? data(this.stream) : data();
      case 'POST /eventsub/subscriptions':
        return this.#subscribe(body, grant);
      case 'POST /chat/messages':
        if (body.sender_id !== self) return refuse(401, 'sender_id must match the token');
        if (Array.from(body.message).length > 500) return refuse(422, 'The message is too large');
        if (this.cannedSend) return [200, this.cannedSend];
        if (this.dropReason) return data({ message_id: '', is_sent: false, drop_reason: this.dropReason });
        this.posted.push(body.message);
        return data({ message_id: randomUUID(), is_sent: true });
      case 'POST /moderation/bans': {
        const { user_id: user, duration } = body.data;
        if (this.bans.get(user) === 'permanent') return refuse(400, 'The user is already banned');
        if (duration < 1 || duration > 1_209_600) return refuse(400, 'The duration is not valid');
        this.bans.set(user, duration ?? 'permanent');
        return data({ user_id: user, end_time: duration ? new Date(Date.now() + duration * 1000) : null });
      }
      case 'DELETE /moderation/bans':
        return this.bans.delete(query.user_id!) ? [204] : refuse(400, 'The user is not banned');
      case 'DELETE /moderation/chat':
        this.deleted.push(query.message_id || 'the whole chat');
        return [204];
      case 'GET /search/categories':
        return data(
          ...CATEGORIES.filter(({ name }) =>
            name.toLowerCase().includes(query.query!.toLowerCase()),
          ).reverse(),
        );
      case 'GET /channels':
        return data(this.channel);
      case 'PATCH /channels':
        if (query.broadcaster_id !== self) return refuse(401, 'broadcaster_id must match the token');
        this.channel = {
          ...this.channel,
          ...body,
          ...(body.game_id && { game_name: CATEGORIES.find(({ id }) => id === body.game_id)!.name }),
        };
        return [204];
      case 'POST /streams/markers':
        return this.stream
          ? data({ id: 'marker', position_seconds: 244 })
          : refuse(404, 'The user is not streaming live');
      case 'POST /clips':
        return this.stream
          ? [202, { data: [{ id: 'Clip', edit_url: 'https://example.test/edit' }] }]
          : refuse(404, 'Channel offline');
      case 'GET /clips':
        return data({ id: query.id, url: 'https://example.test/Clip' });
      default:
        return refuse(404, 'Not Found');
    }
  }

  #subscribe({ type, version, condition, transport }: any, grant: Grant): Reply {
    const held = this.subscriptions.get(transport.session_id);
    const isChat = type.startsWith('channel.chat.');
    const scope = isChat
      ? 'user:read:chat'
      : type === 'channel.follow'
        ? 'moderator:read:followers'
        : undefined;
    if (this.failSubscriptions) return refuse(429, 'websocket transport cost exceeded');
    if (!held) return refuse(400, 'websocket transport session does not exist or has already disconnected');
    if (version !== (['channel.follow', 'channel.update'].includes(type) ? '2' : '1'))
      return refuse(400, 'invalid subscription type and version');
    if ((scope && !grant.scopes.includes(scope)) || (isChat && condition.user_id !== USERS[grant.login])) {
      return refuse(403, 'subscription missing proper authorization');
    }
    if (held.has(type)) return refuse(409, 'subscription already exists');
    held.add(type);
    return [202, { data: [{ type, status: 'enabled' }] }];
  }
}
