import { type Answer, type Asked, type AtEnd, LoopbackOAuth, serve } from './loopback-service.ts';

export const WRITE_SCOPE = 'https://www.googleapis.com/auth/youtube.force-ssl';
export const VIDEO = 'abcDEF12345';
export const CHAT = `chat-of-${VIDEO}`;
/** Quota and pace that keep a test quick. */
export const UNHURRIED = { YOUTUBE_DAILY_QUOTA: '100000000', YOUTUBE_CHECK_SECONDS: '1' };
const API_KEY = 'test-api-key-123';
const OWNER = 'UCowner';
const HISTORY = 75;
const COSTS: Record<string, number> = {
  'GET /liveChat/messages': 5,
  'GET /liveChat/messages/stream': 5,
  'POST /liveChat/messages': 20,
  'DELETE /liveChat/messages': 20,
  'POST /liveChat/bans': 200,
  'DELETE /liveChat/bans': 200,
  'GET /search': 0,
};

export function refused(code: number, reason: string, message = reason): Answer {
  return [code, { error: { code, message, errors: [{ reason, message }] } }];
}

interface Chat {
  items: any[];
  viewers?: string;
  isOver?: boolean;
  polledAt?: number;
}

/** The Data API's live chat routes, with their quota, scopes, limits and errors. */
export class StandInYouTube {
  readonly oauth = new LoopbackOAuth(OWNER);
  readonly calls: string[] = [];
  readonly posted: { liveChatId: string; text: string }[] = [];
  readonly bans = new Map<string, any>();
  /** Answers for the next polls, in place of the chat's own. */
  readonly script: Answer[] = [];
  /** Answers that a route always gives. */
  readonly fixed = new Map<string, Answer>();
  readonly chats = new Map<string, Chat>();
  now = () => Date.now();
  askedMs = 25;
  quota = Infinity;
  spent = 0;
  /** Polls that came sooner than was asked. */
  tooSoon = 0;
  isDown = false;
  hasStreaming = true;
  url = '';
  #serial = 0;
  readonly #streams = new Map<Asked['response'], () => void>();

  static async start(atEnd?: AtEnd) {
    const youtube = new StandInYouTube();
    youtube.oauth.rotatesRefreshTokens = false;
    youtube.oauth.acceptsConsent = (query) =>
      query.access_type === 'offline' && query.redirect_uri.startsWith('http://127.0.0.1:');
    youtube.url = (await serve((asked) => youtube.oauth.answer(asked) ?? youtube.#answer(asked), atEnd)).url;
    youtube.goLive(VIDEO, '40');
    return youtube;
  }

  get endpoints() {
    return {
      YOUTUBE_API_BASE_URL: `${this.url}/youtube/v3`,
      YOUTUBE_AUTHORIZE_URL: `${this.url}/oauth/authorize`,
      YOUTUBE_TOKEN_URL: `${this.url}/oauth/token`,
    };
  }

  withKey(env: Record<string, string> = { YOUTUBE_VIDEO: `https://youtu.be/${VIDEO}?si=x` }) {
    return { ...this.endpoints, ...UNHURRIED, YOUTUBE_API_KEY: API_KEY, ...env };
  }

  withToken(env: Record<string, string> = { YOUTUBE_LIVE_CHAT_ID: CHAT }, scope = WRITE_SCOPE) {
    return { ...this.endpoints, ...UNHURRIED, YOUTUBE_ACCESS_TOKEN: this.oauth.issue([scope]), ...env };
  }

  withClient() {
    return {
      ...this.endpoints,
      ...UNHURRIED,
      YOUTUBE_CLIENT_ID: this.oauth.clientId,
      YOUTUBE_CLIENT_SECRET: this.oauth.clientSecret,
    };
  }

  goLive(videoId: string, viewers?: string) {
    this.chats.set(`chat-of-${videoId}`, { items: [], viewers });
  }

  count(route: string) {
    return this.calls.filter((call) => call === route).length;
  }

  add(snippet: object, { id = `LCC.${++this.#serial}`, chatId = CHAT, author = {} } = {}) {
    const authorDetails = { channelId: '7', displayName: '@viewer', ...author };
    this.chats.get(chatId)!.items.push({
      id,
      snippet: { publishedAt: new Date(this.now()).toISOString(), ...snippet },
      authorDetails,
    });
    for (const flush of this.#streams.values()) flush();
    return id;
  }

  say(messageText: string, options: { id?: string; chatId?: string; author?: object } = {}) {
    return this.add({ type: 'textMessageEvent', textMessageDetails: { messageText } }, options);
  }

  dropStreams() {
    for (const response of this.#streams.keys()) response.destroy();
  }

  #answer(asked: Asked): Answer | undefined {
    const route = asked.route.replace('/youtube/v3', '');
    const { query, body, headers } = asked;
    const grant = this.oauth.grantOf(asked);
    this.calls.push(route);
    if (headers.authorization && !grant) return refused(401, 'authError');
    if (!grant && headers['x-goog-api-key'] !== API_KEY)
      return refused(400, 'badRequest', 'API key not valid.');
    this.spent += COSTS[route] ?? 1;
    if (this.spent > this.quota) return refused(403, 'quotaExceeded');
    if (this.isDown) return refused(503, 'backendError');
    if (this.fixed.has(route)) return this.fixed.get(route);
    const isWrite = !route.startsWith('GET');
    if (!grant && (isWrite || query.mine || query.broadcastStatus)) return refused(401, 'required');
    if (isWrite && !grant?.scopes.includes(WRITE_SCOPE)) return refused(403, 'insufficientPermissions');

    const liveIds = [...this.chats]
      .filter(([, chat]) => !chat.isOver)
      .map(([id]) => id.replace('chat-of-', ''));
    switch (route) {
      case 'GET /liveChat/messages':
        return this.script.shift() ?? this.#poll(query);
      case 'GET /liveChat/messages/stream':
        return this.hasStreaming ? this.#stream(asked) : [404];
      case 'GET /videos':
        return [200, { items: query.id.split(',').flatMap((id: string) => this.#video(id)) }];
      case 'GET /liveBroadcasts':
        return query.mine
          ? refused(400, 'incompatibleParameters')
          : [200, { items: liveIds.map((id) => ({ id, snippet: { liveChatId: `chat-of-${id}` } })) }];
      case 'GET /channels':
        return [
          200,
          query.mine || query.id === OWNER || query.forHandle?.toLowerCase() === '@streamer'
            ? { items: [{ id: OWNER, snippet: { customUrl: '@streamer' } }] }
            : {},
        ];
      case 'GET /search':
        return [
          200,
          { items: liveIds.filter(() => query.channelId === OWNER).map((videoId) => ({ id: { videoId } })) },
        ];
      case 'POST /liveChat/messages':
        return this.#post(body.snippet);
      case 'DELETE /liveChat/messages':
        return [...this.chats.values()].some(({ items }) => items.some(({ id }) => id === query.id))
          ? [204]
          : refused(404, 'liveChatMessageNotFound');
      case 'POST /liveChat/bans':
        return this.#ban(body.snippet);
      case 'DELETE /liveChat/bans':
        return this.bans.delete(query.id) ? [204] : refused(404, 'liveChatBanNotFound');
      default:
        return [404];
    }
  }

  #video(id: string) {
    const chat = this.chats.get(`chat-of-${id}`);
    if (!chat) return [];
    const state = chat.isOver
      ? { actualEndTime: '2026-11-03T21:00:00Z' }
      : { activeLiveChatId: `chat-of-${id}`, concurrentViewers: chat.viewers };
    return [
      {
        id,
        snippet: { title: 'Night stream' },
        liveStreamingDetails: { actualStartTime: '2026-11-03T19:00:00Z', ...state },
      },
    ];
  }

  #poll({ liveChatId, pageToken, maxResults = '500' }: Record<string, string>, isPaced = true): Answer {
    const chat = this.chats.get(liveChatId!);
    if (!chat) return refused(404, 'liveChatNotFound');
    if (chat.isOver) return refused(403, 'liveChatEnded');
    // Timers may fire a millisecond early.
    if (isPaced && this.now() - (chat.polledAt ?? -Infinity) < this.askedMs - 2) {
      this.tooSoon += 1;
      return refused(403, 'rateLimitExceeded');
    }
    chat.polledAt = this.now();
    const from = pageToken ? Number(pageToken.replace('at-', '')) : Math.max(0, chat.items.length - HISTORY);
    if (Number.isNaN(from)) return refused(400, 'pageTokenInvalid');
    const items = chat.items.slice(from, from + Number(maxResults));
    return [200, { items, nextPageToken: `at-${from + items.length}`, pollingIntervalMillis: this.askedMs }];
  }

  #stream({ query, response }: Asked): undefined {
    let { pageToken } = query;
    const flush = () => {
      const page: any = this.#poll({ ...query, pageToken }, false)[1];
      pageToken = page.nextPageToken;
      const bytes = Buffer.from(`${JSON.stringify(page)},\n`);
      for (let at = 0; at < bytes.length; at += 7) response.write(bytes.subarray(at, at + 7));
    };
    response.on('close', () => this.#streams.delete(response)).write('[');
    this.#streams.set(response, flush);
    flush();
  }

  #post({ liveChatId, textMessageDetails: { messageText: text } }: any): Answer {
    if (this.chats.get(liveChatId)?.isOver !== undefined) return refused(403, 'liveChatEnded');
    if (text.length > 200) return refused(400, 'messageTextInvalid');
    this.posted.push({ liveChatId, text });
    return [
      200,
      {
        id: this.say(text, {
          chatId: liveChatId,
          author: { channelId: OWNER, displayName: '@streamer', isChatOwner: true },
        }),
      },
    ];
  }

  #ban(snippet: any): Answer {
    if (snippet.bannedUserDetails.channelId === OWNER) return refused(403, 'forbidden');
    if (!this.chats.has(snippet.liveChatId) || snippet.banDurationSeconds > 86_400)
      return refused(400, 'invalidValue');
    const id = `ban-${++this.#serial}`;
    this.bans.set(id, snippet);
    return [200, { id, snippet }];
  }
}
