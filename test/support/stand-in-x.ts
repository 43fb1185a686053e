// A loopback X. It checks tokens and parameters as X's schema does, and bills each thing once, as X does in one day.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export const HOST = '1000';
export const TOKENS = {
  user: 'user-token-0001',
  app: 'app-token-0001',
  chatBot: 'xcbot_token-0001',
  botAccount: 'bot-account-token-0001',
};

export interface Seen {
  method: string;
  path: string;
  query: Record<string, string>;
  body: any;
  token: string;
}
export interface Answer {
  status?: number;
  body?: object;
  headers?: Record<string, string>;
}
/** `cut` and `hang` strike after the work is done and billed. */
export type Fault = Answer | 'cut' | 'hang' | undefined;

const refuse = (status: number, detail: string): Answer => ({ status, body: { title: 'Refused', detail } });
const ok = (data: unknown, status = 200): Answer => ({ status, body: { data } });

export class StandInX {
  readonly requests: Seen[] = [];
  /** What was said in a broadcast's chat through the API. */
  readonly posted: string[] = [];
  readonly mentions: any[] = [];
  readonly searchable: any[] = [];
  readonly users = new Map<string, object>();
  readonly subscriptions: any[] = [];
  readonly webhooks: any[] = [];
  readonly streams: ServerResponse[] = [];
  followers: string[] = [];
  broadcasts: object[] = [];
  /** Oldest first. */
  chat: any[] = [];
  /** Both in thousandths of a dollar. */
  balance = 100_000;
  charged = 0;
  fieldsName = 'tweet.fields';
  hasNewerMutes = true;
  userToken = TOKENS.user;
  refreshToken = 'refresh-token-0001';
  /** Who consents at the next login. */
  loginAs = HOST;
  fault: (seen: Seen) => Fault = () => undefined;
  url = '';
  readonly #billed = new Set<string>();
  readonly #server = createServer((request, response) => void this.#serve(request, response));
  #lastId = 2_090_000_000_000_000_000n;
  #consent: Record<string, string> = {};

  static async start() {
    const x = new StandInX();
    await once(x.#server.listen(0, '127.0.0.1'), 'listening');
    x.url = `http://127.0.0.1:${(x.#server.address() as AddressInfo).port}`;
    return x;
  }

  close() {
    this.#server.close().closeAllConnections();
  }

  /** Someone posts. It is stamped a minute ahead, so that a reader that starts next takes it for new. */
  post(where: 'mentions' | 'search' | 'both', fields: object = {}) {
    const id = String(++this.#lastId);
    const created_at = new Date(Date.now() + 60_000).toISOString();
    const post = { id, text: `post ${id}`, author_id: '42', created_at, ...fields };
    if (where !== 'search') this.mentions.push(post);
    if (where !== 'mentions') this.searchable.push(post);
    return post;
  }

  seen(path: RegExp, method = 'GET') {
    return this.requests.filter((seen) => seen.method === method && path.test(seen.path));
  }

  async #serve(request: IncomingMessage, response: ServerResponse) {
    const url = new URL(request.url!, this.url);
    const raw = await text(request).catch(() => undefined);
    if (raw === undefined) return;
    const isJson = request.headers['content-type'] === 'application/json';
    const seen = {
      method: request.method!,
      path: url.pathname,
      query: Object.fromEntries(url.searchParams),
      body: isJson ? JSON.parse(raw) : Object.fromEntries(new URLSearchParams(raw)),
      token: request.headers.authorization?.replace('Bearer ', '') ?? '',
    };
    this.requests.push(seen);
    if (seen.path === '/2/activity/stream' && seen.token === TOKENS.app) {
      this.streams.push(response);
      return void response.write('\r\n');
    }
    const fault = this.fault(seen);
    const { status = 200, body = {}, headers } = typeof fault === 'object' ? fault : this.#answer(seen);
    if (fault === 'cut') response.destroy();
    else if (fault !== 'hang')
      response
        .writeHead(status, { 'content-type': 'application/json', ...headers })
        .end(JSON.stringify(body));
  }

  #answer(seen: Seen): Answer {
    const { method, path, query, body, token } = seen;
    if (path.includes('/oauth2/')) return this.#oauth(seen);
    if (![TOKENS.app, TOKENS.chatBot, TOKENS.botAccount, this.userToken].includes(token))
      return refuse(401, 'Unauthorized');
    if (path.startsWith('/2/broadcasts')) return this.#broadcast(seen);
    if (/^\/2\/(webhooks|activity)/.test(path)) return this.#manage(seen);

    switch (`${method} ${path}`) {
      case 'GET /2/usage/credits':
        return ok({ total_balance: Math.max(0, this.balance) / 1000 });
      case `GET /2/users/${HOST}/mentions`:
        return this.#posts(this.mentions, query, 5, query.pagination_token);
      case 'GET /2/tweets/search/recent':
        if (!query.query || (query.since_id && query.start_time)) return refuse(400, 'Bad search');
        return this.#posts(this.searchable, query, 10, query.next_token);
      case 'GET /2/users': {
        const ids = query.ids!.split(',');
        return ids.length > 100 ? refuse(400, 'Too many ids') : ok(ids.map((id) => this.#user(id, seen)));
      }
      case 'GET /2/users/me':
        return ok(this.#user(token === TOKENS.botAccount ? '2000' : this.loginAs));
      case `GET /2/users/${HOST}`:
        return ok({ ...this.#user(HOST), public_metrics: { followers_count: this.followers.length } });
      case `GET /2/users/${HOST}/followers`: {
        const all = this.followers.map((id) => ({ id }));
        return this.#page(all, query.max_results, [1, 1000], query.pagination_token, 'follower', 10);
      }
      case 'POST /2/tweets': {
        if (token === TOKENS.app || token === TOKENS.chatBot) return refuse(403, 'Not permitted');
        const id = String(++this.#lastId);
        this.#bill(id, /https?:/.test(body.text) ? 200 : 15);
        return ok({ id, text: body.text }, 201);
      }
      default:
        return refuse(404, 'No such route');
    }
  }

  #posts(all: any[], query: Seen['query'], least: number, token?: string): Answer {
    if (!query[this.fieldsName]) return refuse(400, `Use ${this.fieldsName}`);
    const matching = all
      .filter(({ id }) => BigInt(id) > BigInt(query.since_id ?? 0))
      .filter(({ created_at }) => Date.parse(created_at) >= Date.parse(query.start_time ?? '2000-01-01'))
      .reverse();
    const answer: any = this.#page(matching, query.max_results ?? '10', [least, 100], token, 'post', 5);
    if (query.expansions && answer.body.data)
      answer.body.includes = { users: answer.body.data.map(({ author_id }: any) => this.#user(author_id)) };
    return answer;
  }

  /** A token is the id that the next page starts with, so newer entries do not shift it. */
  #page(
    all: any[],
    size = '100',
    [least, most]: number[],
    token: string | undefined,
    ware: string,
    price: number,
  ): Answer {
    if (!(Number(size) >= least! && Number(size) <= most!)) return refuse(400, 'max_results is out of range');
    const start = token ? all.findIndex(({ id }) => id === token) : 0;
    const data = all.slice(start, start + Number(size));
    for (const { id } of data) this.#bill(`${ware}:${id}`, price);
    const meta = {
      result_count: data.length,
      newest_id: data[0]?.id,
      next_token: all[start + Number(size)]?.id,
    };
    return { body: { data: data.length > 0 ? data : undefined, meta } };
  }

  #user(id: string, seen?: Seen) {
    this.#bill(`user:${id}`, 10);
    const { connection_status, subscription, ...rest }: any = this.users.get(id) ?? {};
    const may = (field: string) =>
      seen?.token === this.userToken && seen.query['user.fields']?.includes(field);
    return {
      id,
      username: `user${id}`,
      ...rest,
      ...(may('connection_status') && { connection_status }),
      ...(may('subscription') && { subscription }),
    };
  }

  #broadcast({ method, path, query, body, token }: Seen): Answer {
    if (token === TOKENS.app) return refuse(403, 'Needs a user');
    if (path === '/2/broadcasts') return ok(this.broadcasts);
    if (path.startsWith('/2/broadcasts/chat/') && !this.hasNewerMutes) return refuse(404, 'No such route');
    if (path.includes('/mutes')) return ok({ muted: method === 'POST' });
    if (method === 'DELETE') return ok({ deleted: true });
    if (method === 'GET')
      return this.#page(
        this.chat.toReversed(),
        query.max_results,
        [1, 200],
        query.pagination_token,
        'chat',
        5,
      );
    if (Array.from(body.text).length > 140) return refuse(400, 'Too long');
    this.posted.push(body.text);
    return ok({ success: true, timestamp: String(++this.#lastId) });
  }

  #manage({ method, path, body, token }: Seen): Answer {
    const isWebhook = path.startsWith('/2/webhooks');
    if (isWebhook && token !== TOKENS.app) return refuse(403, 'Needs the app');
    const all = isWebhook ? this.webhooks : this.subscriptions;
    if (method === 'GET') return ok(all);
    if (method === 'POST') {
      if (!isWebhook && token !== this.userToken) return refuse(403, 'Needs the user');
      all.push(isWebhook ? { id: '77', valid: true, ...body } : { subscription_id: '55', ...body });
      return ok(isWebhook ? all.at(-1) : { subscription: all.at(-1) });
    }
    const place = all.findIndex((entry) => path.endsWith(`/${entry.id ?? entry.subscription_id}`));
    return ok(
      method === 'PUT' ? { valid: place >= 0 } : { deleted: place >= 0 && all.splice(place, 1).length > 0 },
    );
  }

  #oauth({ path, query, body, token }: Seen): Answer {
    if (path.endsWith('/authorize')) {
      this.#consent = query;
      return {
        status: 302,
        headers: { location: `${query.redirect_uri}?code=granted&state=${query.state}` },
      };
    }
    if (body.client_id !== 'client' && token !== `Basic ${btoa('client:clientsecret')}`)
      return { status: 401, body: { error: 'unauthorized_client' } };
    if (path.endsWith('/revoke')) return { body: { revoked: true } };

    const challenge = createHash('sha256')
      .update(body.code_verifier ?? '')
      .digest('base64url');
    const isGood =
      body.grant_type === 'refresh_token'
        ? body.refresh_token === this.refreshToken
        : challenge === this.#consent.code_challenge && body.redirect_uri === this.#consent.redirect_uri;
    if (!isGood) return { status: 400, body: { error: 'invalid_request' } };
    this.userToken = `user-token-${++this.#lastId}`;
    this.refreshToken = `refresh-token-${this.#lastId}`;
    return {
      body: {
        token_type: 'bearer',
        expires_in: 7200,
        access_token: this.userToken,
        refresh_token: this.refreshToken,
      },
    };
  }

  #bill(key: string, price: number) {
    if (this.#billed.has(key)) return;
    this.#billed.add(key);
    this.charged += price;
    this.balance -= price;
  }
}
