import { type Login, StoredLogin } from '@streamcrew/chat-core';
import { type Environment, Failure } from '@streamcrew/safety';
import { SERVICE, type TwitchSettings } from '../settings.ts';
import { postForm, tokensOf, validate } from './oauth.ts';

/** Twitch requires a token in use to be validated hourly. */
const VALID_FOR_MS = 55 * 60_000;
const LOG_IN = 'Run `streamcrew login twitch`.';

export interface Identity {
  token: string;
  clientId: string;
  userId: string;
  login: string;
  scopes: readonly string[];
}

/** Whom we act as: the token in the settings, or else the stored login. */
export class Account {
  readonly #settings: TwitchSettings;
  readonly #stored: StoredLogin;
  #checked: { token: string; at: number; identity: Promise<Identity> } | undefined;

  constructor(environment: Environment, settings: TwitchSettings) {
    this.#settings = settings;
    this.#stored = new StoredLogin(environment, SERVICE);
    // The setting may have had a prefix, without which the Redactor does not know it.
    if (settings.accessToken) environment.redactor.remember(settings.accessToken);
  }

  async storedName(): Promise<string | undefined> {
    return (await this.#stored.read())?.account;
  }

  /** A token that Twitch accepted within the hour. Fails with `login_needed` if there can be none. */
  async identity(): Promise<Identity> {
    const token = await this.#token();
    if (token === undefined) {
      throw new Failure(
        'login_needed',
        `Not logged in to Twitch, so there is no sending, moderation, follows or viewer count. ${LOG_IN}`,
      );
    }
    if (this.#checked?.token !== token || Date.now() - this.#checked.at > VALID_FOR_MS) {
      const identity = this.#identify(token);
      this.#checked = { token, at: Date.now(), identity };
      identity.catch(() => this.doubt());
    }
    return this.#checked.identity;
  }

  /** Makes the next `identity` ask Twitch. */
  doubt(): void {
    this.#checked = undefined;
  }

  async #token(): Promise<string | undefined> {
    return this.#settings.accessToken ?? (await this.#stored.read())?.accessToken;
  }

  async #identify(token: string, mayRenew = true): Promise<Identity> {
    const { accessToken, authUrl, botUserId } = this.#settings;
    const found = await validate(authUrl, token);
    if (!found) {
      if (accessToken)
        throw new Failure(
          'login_needed',
          `TWITCH_ACCESS_TOKEN has expired or was revoked. Replace it, or remove it. ${LOG_IN}`,
        );
      const renewed = mayRenew && (await this.#stored.renew(token, (login) => this.#refresh(login)));
      if (!renewed) throw loginLapsed();
      return this.#identify(renewed.accessToken, false);
    }
    if (!found.user_id)
      throw new Failure(
        'login_needed',
        `TWITCH_ACCESS_TOKEN is an app's token, and chat needs a user's. ${LOG_IN}`,
      );
    if (botUserId && botUserId !== found.user_id) {
      throw new Failure(
        'login_needed',
        `The token is for user ${found.user_id} (${found.login}), but TWITCH_BOT_USER_ID is ${botUserId}. Correct one of them.`,
      );
    }
    return {
      token,
      clientId: found.client_id,
      userId: found.user_id,
      login: found.login,
      scopes: found.scopes ?? [],
    };
  }

  async #refresh(login: Login): Promise<Login> {
    const reply = await postForm(`${this.#settings.authUrl}/token`, {
      grant_type: 'refresh_token',
      refresh_token: login.refreshToken,
      client_id: login.clientId,
    });
    if (reply.status === 400 || reply.status === 401) throw loginLapsed();
    return { ...login, ...tokensOf(reply) };
  }
}

function loginLapsed(): Failure {
  return new Failure('login_needed', `The Twitch login has expired or was revoked. ${LOG_IN}`);
}

export function requireScope({ scopes }: Identity, scope: string): void {
  if (!scopes.includes(scope))
    throw new Failure('login_needed', `The Twitch token lacks the scope ${scope}. ${LOG_IN}`);
}
