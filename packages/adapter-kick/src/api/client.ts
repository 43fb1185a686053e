import {
  type ApiCall,
  appTokens,
  Bearer,
  describeCall,
  type DescribedCall,
  type Reply,
  sendCall,
  StoredLogin,
} from '@streamcrew/chat-core';
import { type Environment, Failure, isRecord } from '@streamcrew/safety';
import { SERVICE } from '../service.ts';
import type { KickSettings } from '../settings.ts';

export const LOG_IN = 'Run `streamcrew login kick`.';
/** Never `streamkey:read`: with it, a channel's record holds the stream key. */
export const SCOPES = [
  'user:read',
  'channel:read',
  'channel:write',
  'chat:write',
  'events:subscribe',
  'moderation:ban',
  'moderation:chat_message:manage',
] as const;
const USUAL_BACK_OFF_SECONDS = 5;
const LONGEST_BACK_OFF_SECONDS = 60;

export interface KickCall extends ApiCall {
  scope: (typeof SCOPES)[number];
  version?: 'v2';
}

export interface Channel {
  broadcaster_user_id: number;
  stream_title?: string;
  category?: { id: number; name: string };
  stream?: { is_live?: boolean; viewer_count?: number; start_time?: string };
}

interface User {
  user_id: number;
  name: string;
}

export class KickApi {
  readonly #environment: Environment;
  readonly #settings: KickSettings;
  readonly #bearer: Bearer;
  #me: User | undefined;
  #pausedUntil = 0;

  constructor(environment: Environment, settings: KickSettings) {
    this.#environment = environment;
    this.#settings = settings;
    this.#bearer = new Bearer(new StoredLogin(environment, SERVICE), settings.appOf, settings.accessToken);
  }

  describe(call: KickCall): DescribedCall {
    return describeCall(this.#baseUrl(call), call);
  }

  async token(): Promise<string> {
    const token = await this.#bearer.token();
    if (token) return token;
    throw new Failure('login_needed', `Not logged in to Kick. ${LOG_IN}`);
  }

  /** A token that can subscribe to any channel. */
  async appToken(): Promise<string> {
    const { clientId, appOf } = this.#settings;
    if (!clientId)
      throw new Failure(
        'bad_setting',
        "Subscribing to another account's channel needs KICK_CLIENT_ID and KICK_CLIENT_SECRET.",
      );
    const { accessToken } = await appTokens(appOf({ clientId }));
    this.#environment.redactor.remember(accessToken);
    return accessToken;
  }

  /** The reply's `data`. */
  async call<Data>(call: KickCall, appToken?: string): Promise<Data | undefined> {
    const waitSeconds = Math.ceil((this.#pausedUntil - Date.now()) / 1000);
    if (waitSeconds > 0)
      throw new Failure('rate_limited', `Kick asked us to wait. Try again in ${waitSeconds} s.`);

    const send = (token: string): Promise<Reply> =>
      sendCall(this.#baseUrl(call), call, { authorization: `Bearer ${token}` });
    const reply = await (appToken ? send(appToken) : this.#bearer.send(await this.token(), send));
    if (reply.status === 429) {
      const seconds = Number(reply.headers.get('retry-after')) || USUAL_BACK_OFF_SECONDS;
      this.#pausedUntil = Date.now() + Math.min(seconds, LONGEST_BACK_OFF_SECONDS) * 1000;
    }
    if (!reply.ok) throw refusal(reply, call);
    return isRecord(reply.body) ? ((reply.body.data ?? undefined) as Data | undefined) : undefined;
  }

  async me(): Promise<User> {
    this.#me ??= (await this.call<User[]>({ method: 'GET', path: '/users', scope: 'user:read' }))?.[0];
    if (!this.#me) throw new Failure('login_needed', `The Kick token is not a user's. ${LOG_IN}`);
    return this.#me;
  }

  async channel(query: { slug: string } | { broadcaster_user_id: string }): Promise<Channel | undefined> {
    return (
      await this.call<Channel[]>({ method: 'GET', path: '/channels', query, scope: 'channel:read' })
    )?.[0];
  }

  #baseUrl({ version }: KickCall): string {
    return version ? this.#settings.apiUrl.replace(/v1$/, version) : this.#settings.apiUrl;
  }
}

function refusal({ status, body }: Reply, { scope }: KickCall): Failure {
  const reason = isRecord(body) && typeof body.message === 'string' ? body.message.slice(0, 300) : '';
  const answer = `Kick answered ${status}: ${reason.replace(/\.$/, '') || 'no reason given'}.`;
  if (status === 401)
    return new Failure(
      'login_needed',
      `${answer} The token has expired, or lacks the scope ${scope}. ${LOG_IN}`,
    );
  if (status === 403)
    return new Failure(
      'forbidden',
      `${answer} This needs the scope ${scope}, and an account with that right in the channel.`,
    );
  return new Failure(status === 429 ? 'rate_limited' : 'platform_refused', answer);
}
