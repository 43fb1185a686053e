import { type ApiCall, describeCall, type DescribedCall, type Reply, sendCall } from '@streamcrew/chat-core';
import { Failure, isRecord } from '@streamcrew/safety';
import type { Account, Identity } from './account.ts';
import { refusal } from './oauth.ts';

export interface User {
  id: string;
  login: string;
}

export class Helix {
  readonly account: Account;
  readonly #baseUrl: string;
  #pausedUntil = 0;

  constructor(baseUrl: string, account: Account) {
    this.#baseUrl = baseUrl;
    this.account = account;
  }

  /** What `call` would send, without its credentials. */
  describe(call: ApiCall): DescribedCall {
    return describeCall(this.#baseUrl, call);
  }

  /** The reply's `data`. A call that is refused for its token is tried once more, if there is a newer one. */
  async call<Row>(helixRequest: ApiCall): Promise<Row[]> {
    const pauseSeconds = Math.ceil((this.#pausedUntil - Date.now()) / 1000);
    if (pauseSeconds > 0)
      throw new Failure('rate_limited', `Twitch asked us to wait. Try again in ${pauseSeconds} s.`);

    const identity = await this.account.identity();
    let reply = await this.#send(helixRequest, identity);
    if (reply.status === 401) {
      this.account.doubt();
      const renewed = await this.account.identity();
      if (renewed.token !== identity.token) reply = await this.#send(helixRequest, renewed);
    }
    if (reply.status === 429 && reply.headers.get('ratelimit-remaining') === '0') {
      this.#pausedUntil = Math.min(Number(reply.headers.get('ratelimit-reset')) * 1000, Date.now() + 60_000);
    }
    if (!reply.ok) throw refusal(reply);
    return isRecord(reply.body) && Array.isArray(reply.body.data) ? (reply.body.data as Row[]) : [];
  }

  get<Row>(path: string, query: Record<string, string>): Promise<Row[]> {
    return this.call<Row>({ method: 'GET', path, query });
  }

  #send(helixRequest: ApiCall, { token, clientId }: Identity): Promise<Reply> {
    return sendCall(this.#baseUrl, helixRequest, { authorization: `Bearer ${token}`, 'client-id': clientId });
  }
}
